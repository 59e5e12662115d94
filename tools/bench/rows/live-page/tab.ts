import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { chromiumPath } from '@pavilion/chromium';
import { type CleanUps, end } from '@pavilion/stack';
import type { CDPSession } from '@playwright/test';
import { scratchFolder } from '../../scratch';

const PATIENCE_MS = 30_000;
const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--disable-gpu',
  '--disable-dev-shm-usage',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-extensions',
  '--no-first-run',
  '--lang=en-GB',
  '--remote-debugging-pipe',
];

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

export interface Tab {
  readonly send: CDPSession['send'];
  /** The protocol's events, by name. */
  readonly events: EventEmitter;
  evaluate<Value>(expression: string): Promise<Value>;
  waitFor(expression: string): Promise<void>;
}

/** One tab, over the bare DevTools protocol. Playwright has every socket message copied to it, at the page's cost. */
export async function openTab(cleanUps: CleanUps): Promise<Tab> {
  const profile = scratchFolder(cleanUps);
  const browser = spawn(chromiumPath(), [...FLAGS, `--user-data-dir=${profile}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  cleanUps.push(() => end(browser, 'SIGTERM'));
  const [commands, replies] = browser.stdio.slice(3) as [Writable, Readable];
  // A browser that has ended shows as a command with no answer.
  for (const pipe of [commands, replies]) pipe.on('error', () => undefined);
  const events = new EventEmitter();
  let [lastId, unread] = [0, ''];

  replies.setEncoding('utf8').on('data', (chunk: string) => {
    const texts = chunk.split('\0');
    texts[0] = unread + texts[0];
    unread = texts.pop() ?? '';
    for (const message of texts.map((text) => JSON.parse(text) as Message)) {
      if (message.method) events.emit(message.method, message.params);
      else events.emit(`reply ${message.id}`, message);
    }
  });

  const sender = (sessionId?: string): Tab['send'] =>
    (async (method: string, params?: object) => {
      const id = ++lastId;
      commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
      const [{ result, error }] = (await once(events, `reply ${id}`, {
        signal: AbortSignal.timeout(PATIENCE_MS),
      }).catch(() => [{ error: { message: 'Chromium did not answer' } }])) as [Message];
      if (error) throw new Error(`${method}: ${error.message}`);
      return result;
    }) as Tab['send'];

  const { targetId } = await sender()('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await sender()('Target.attachToTarget', { targetId, flatten: true });
  const send = sender(sessionId);

  async function evaluate<Value>(expression: string): Promise<Value> {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(`The page threw ${exceptionDetails.exception?.description}`);
    return result.value as Value;
  }

  async function waitFor(expression: string): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await evaluate(`Boolean(${expression})`))) {
      if (Date.now() > deadline) {
        const text = await evaluate<string>('document.body.innerText.slice(0, 300)');
        throw new Error(
          `The page never came to ${expression.slice(0, 300)}. It says ${JSON.stringify(text)}`,
        );
      }
      await pause(100);
    }
  }

  return { send, events, evaluate, waitFor };
}
