import { setImmediate } from 'node:timers/promises';

const ROWS_A_TURN = 100;
const CHARACTERS_A_TURN = 32_768;

/** A long statement takes seconds to read, and bets and prices must not wait for it. */
export async function* inTurns<Item>(items: Iterable<Item>, perTurn = ROWS_A_TURN): AsyncGenerator<Item> {
  let count = 0;
  for (const item of items) {
    if (++count % perTurn === 0) await setImmediate();
    yield item;
  }
}

/** The same for a text, in pieces that cut no character in two. */
export async function* piecesInTurns(text: string): AsyncGenerator<string> {
  for (let start = 0; start < text.length;) {
    const stop = Math.min(start + CHARACTERS_A_TURN, text.length);
    const end = stop + (/[\udc00-\udfff]/.test(text.charAt(stop)) ? 1 : 0);
    yield text.slice(start, end);
    start = end;
    await setImmediate();
  }
}
