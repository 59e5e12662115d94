import { verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { amountFromDecimal, amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import { type BinancePayOptions, createBinanceCall, signedBytes } from './binance-client';
import type { CheckoutProvider, OrderState } from './provider';

const CURRENCY = 'USDT';
/** Virtual goods, in the category of others. */
const GOODS = { goodsType: '02', goodsCategory: 'Z000', referenceGoodsId: 'deposit', goodsName: 'Deposit' };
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
  const status = STATUSES[bizStatus] ?? 'open';
  return { reference: merchantTradeNo, providerId, status, amount: totalFee, currency };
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
    if (key === undefined) return false;
    return verify('RSA-SHA256', signedBytes(timestamp, nonce, body), key, Buffer.from(signature, 'base64'));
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
        goodsDetails: [GOODS],
        returnUrl,
        cancelUrl: returnUrl,
        orderExpireTime: expiresAt.getTime(),
      };
      const { prepayId, checkoutUrl } = await call('/v3/order', order, openedSchema);
      return { providerId: prepayId, url: checkoutUrl };
    },

    async queryOrder(reference) {
      const order = await call('/v2/order/query', { merchantTradeNo: reference }, orderSchema);
      const { prepayId: providerId, orderAmount: amount, currency } = order;
      return { reference, providerId, status: STATUSES[order.status] ?? 'open', amount, currency };
    },

    async readWebhook(headers, body) {
      if (!(await isSigned(headers, body))) throw new AppError('WEBHOOK_REFUSED');
      return readNews(body.toString());
    },
  };
}
