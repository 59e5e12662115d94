import { verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { amountFromDecimal, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import { type BinancePayOptions, createBinanceCall, signedBytes } from './binance-client';
import type { CheckoutProvider, OrderState } from './provider';

const CURRENCY = 'USDT';
const VIRTUAL_GOODS = '02';
const OTHER_CATEGORY = 'Z000';
/** Anyone can send an unknown serial, and must not make us call Binance at their pace. */
const KEYS_FRESH_MS = 60_000;

const STATUSES: Record<string, OrderState['status']> = {
  PAID: 'paid',
  PAY_SUCCESS: 'paid',
  PAY_CLOSED: 'closed',
  CANCELED: 'closed',
  EXPIRED: 'closed',
  ERROR: 'closed',
};

const sum = z
  .union([z.string(), z.number()])
  .transform((given) => amountFromDecimal(String(given).replace(/(?<=\.\d+?)0+$/, '')));
const openedSchema = z.object({ prepayId: z.string(), checkoutUrl: z.url({ protocol: /^https?$/ }) });
const orderSchema = z.object({
  prepayId: z.string(),
  status: z.string(),
  currency: z.string(),
  orderAmount: sum,
});
const keysSchema = z.array(z.object({ certSerial: z.string(), certPublic: z.string() }));
const newsSchema = z.object({ bizType: z.string(), bizStatus: z.string(), data: z.string() });
const paymentSchema = z.object({ merchantTradeNo: z.string(), totalFee: sum, currency: z.string() });

function readNews(text: string): OrderState | null {
  const { bizType, bizStatus, data } = newsSchema.parse(JSON.parse(text));
  if (bizType !== 'PAY') return null;
  const { merchantTradeNo, totalFee, currency } = paymentSchema.parse(JSON.parse(data));
  // From the text, because the id has more digits than a JSON number keeps.
  const [, providerId = ''] = /"bizId(?:Str)?"\s*:\s*"?(\d+)/.exec(text) ?? [];
  return {
    reference: merchantTradeNo,
    providerId,
    status: STATUSES[bizStatus] ?? 'open',
    amount: totalFee,
    currency,
  };
}

export function binancePay(options: BinancePayOptions): CheckoutProvider {
  const { clock, url } = options;
  const call = createBinanceCall(options);
  let keys: z.infer<typeof keysSchema> = [];
  let lookUp: { at: number; done: Promise<boolean> } | undefined;

  async function publicKeyOf(serial: unknown): Promise<string | undefined> {
    const known = (): string | undefined => keys.find(({ certSerial }) => certSerial === serial)?.certPublic;
    if (known()) return known();
    if (!lookUp || clock.now() - lookUp.at >= KEYS_FRESH_MS) {
      const done = call('/certificates', {}, keysSchema).then(
        (fetched) => Boolean((keys = fetched)),
        () => false,
      );
      lookUp = { at: clock.now(), done };
    }
    if (!(await lookUp.done)) throw new AppError('TRY_AGAIN');
    return known();
  }

  async function isSigned(headers: IncomingHttpHeaders, body: Buffer): Promise<boolean> {
    const [timestamp, nonce, signature] = ['timestamp', 'nonce', 'signature'].map(
      (name) => headers[`binancepay-${name}`],
    );
    if (typeof timestamp !== 'string' || typeof nonce !== 'string' || typeof signature !== 'string')
      return false;
    const key = await publicKeyOf(headers['binancepay-certificate-sn']);
    return (
      key !== undefined &&
      verify('RSA-SHA256', signedBytes(timestamp, nonce, body), key, Buffer.from(signature, 'base64'))
    );
  }

  return {
    name: 'Binance Pay',
    currency: CURRENCY,
    takesRealFunds: !/^(localhost|127\.0\.0\.1|\[::1])$/.test(new URL(url).hostname),
    acknowledgement: { returnCode: 'SUCCESS', returnMessage: null },

    async createOrder({ reference, amount, description, returnUrl, expiresAt, isMobile }) {
      const order = {
        env: { terminalType: isMobile ? 'WAP' : 'WEB' },
        merchantTradeNo: reference,
        orderAmount: amountToNumber(amount),
        currency: CURRENCY,
        description,
        goodsDetails: [
          {
            goodsType: VIRTUAL_GOODS,
            goodsCategory: OTHER_CATEGORY,
            referenceGoodsId: 'deposit',
            goodsName: 'Deposit',
          },
        ],
        returnUrl,
        cancelUrl: returnUrl,
        orderExpireTime: expiresAt.getTime(),
      };
      const { prepayId, checkoutUrl } = await call('/v3/order', order, openedSchema);
      return { providerId: prepayId, url: checkoutUrl };
    },

    async queryOrder(reference) {
      const { prepayId, status, currency, orderAmount } = await call(
        '/v2/order/query',
        { merchantTradeNo: reference },
        orderSchema,
      );
      return {
        reference,
        providerId: prepayId,
        status: STATUSES[status] ?? 'open',
        amount: orderAmount,
        currency,
      };
    },

    async readWebhook(headers, body) {
      if (!(await isSigned(headers, body))) throw new AppError('WEBHOOK_REFUSED');
      return readNews(body.toString());
    },
  };
}
