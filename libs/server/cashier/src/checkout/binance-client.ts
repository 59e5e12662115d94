import { createHmac } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import type { Platform } from '@pavilion/ports';
import { z } from 'zod';

export const BINANCE_PAY_URL = 'https://bpay.binanceapi.com';

export interface BinancePayOptions extends Pick<Platform, 'clock' | 'random'> {
  readonly apiKey: string;
  readonly secret: string;
  readonly url: string;
  readonly timeoutMs?: number;
}

export type BinanceCall = <Data>(path: string, body: object, data: z.ZodType<Data>) => Promise<Data>;

const TRIES = 3;
const RETRY_AFTER_MS = 200;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const replySchema = z.object({
  status: z.string(),
  code: z.string().optional(),
  errorMessage: z.string().nullish(),
  data: z.unknown().optional(),
});

/** What is signed, in both directions. */
export const signedBytes = (timestamp: string, nonce: string, body: Buffer | string): Buffer =>
  Buffer.concat([Buffer.from(`${timestamp}\n${nonce}\n`), Buffer.from(body), Buffer.from('\n')]);

/** Tries again only after silence, a 429 or a 5xx. */
export function createBinanceCall({
  apiKey,
  secret,
  url,
  clock,
  random,
  timeoutMs = 8000,
}: BinancePayOptions): BinanceCall {
  async function send(path: string, body: string): Promise<string> {
    const timestamp = String(clock.outsideNow());
    const nonce = Array.from({ length: 32 }, () => LETTERS.charAt(random.int(LETTERS.length))).join('');
    const signature = createHmac('sha512', secret)
      .update(signedBytes(timestamp, nonce, body))
      .digest('hex');
    const response = await fetch(`${url}/binancepay/openapi${path}`, {
      method: 'POST',
      body,
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
      headers: {
        'content-type': 'application/json',
        'BinancePay-Timestamp': timestamp,
        'BinancePay-Nonce': nonce,
        'BinancePay-Certificate-SN': apiKey,
        'BinancePay-Signature': signature.toUpperCase(),
      },
    });
    const text = await response.text();
    if (response.status === 429 || response.status >= 500)
      throw new Error(`Binance Pay answered ${response.status}`);
    return text;
  }

  async function sendWithRetries(path: string, body: string, tried = 1): Promise<string> {
    try {
      return await send(path, body);
    } catch (error) {
      if (tried === TRIES) throw error;
      await wait(RETRY_AFTER_MS * tried);
      return sendWithRetries(path, body, tried + 1);
    }
  }

  return async (path, body, data) => {
    const reply = replySchema.parse(JSON.parse(await sendWithRetries(path, JSON.stringify(body))));
    if (reply.status !== 'SUCCESS')
      throw new Error(`Binance Pay refused: ${reply.code} ${reply.errorMessage ?? ''}`);
    return data.parse(reply.data);
  };
}
