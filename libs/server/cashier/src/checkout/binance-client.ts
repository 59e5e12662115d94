import { createHmac } from 'node:crypto';
import { callOut } from '@pavilion/outbound';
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

/** An order carries our own reference, which Binance Pay takes only once. */
const REPEAT = { tries: 3, pauseMs: 200 };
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

export function createBinanceCall(options: BinancePayOptions): BinanceCall {
  const { apiKey, secret, url, clock, random, timeoutMs = 8000 } = options;

  function signedHeaders(body: string): Record<string, string> {
    const timestamp = String(clock.outsideNow());
    const nonce = Array.from({ length: 32 }, () => LETTERS.charAt(random.int(LETTERS.length))).join('');
    const signature = createHmac('sha512', secret)
      .update(signedBytes(timestamp, nonce, body))
      .digest('hex');
    return {
      'content-type': 'application/json',
      'BinancePay-Timestamp': timestamp,
      'BinancePay-Nonce': nonce,
      'BinancePay-Certificate-SN': apiKey,
      'BinancePay-Signature': signature.toUpperCase(),
    };
  }

  return async (path, payload, data) => {
    const body = JSON.stringify(payload);
    const { status, json } = await callOut(`${url}/binancepay/openapi${path}`, {
      method: 'POST',
      body,
      headersOfTry: () => signedHeaders(body),
      timeoutMs,
      repeat: REPEAT,
    });
    const reply = status === 429 || status >= 500 ? undefined : replySchema.safeParse(json).data;
    if (!reply) throw new Error(`Binance Pay answered ${status}`);
    if (reply.status !== 'SUCCESS')
      throw new Error(`Binance Pay refused: ${reply.code} ${reply.errorMessage ?? ''}`);
    return data.parse(reply.data);
  };
}
