import { createHmac, generateKeyPairSync, type KeyObject, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const [API_KEY, SECRET, SERIAL] = ['merchant-key', 'merchant-secret', 'serial-1'];

export const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });

/** Binance Pay's merchant API on a loopback port. It checks each request's signature as the real one does. */
export async function startBinance() {
  const keys = newKeys();
  const orders = new Map<string, any>();
  /** What the next calls meet, one each: an HTTP status, or no answer at all. */
  const troubles: (number | 'silence')[] = [];
  const calls: string[] = [];

  function answer(path: string, body: any) {
    if (path.endsWith('/certificates'))
      return [{ certSerial: SERIAL, certPublic: keys.publicKey.export({ type: 'spki', format: 'pem' }) }];
    if (path.endsWith('/v2/order/query')) {
      const order = orders.get(body.merchantTradeNo);
      return order && { ...order, orderAmount: order.orderAmount.toFixed(8) };
    }
    const isComplete = body.env?.terminalType && body.description && body.goodsDetails?.[0]?.goodsName;
    if (!path.endsWith('/v3/order') || !isComplete || !/^[a-z\d]{1,32}$/i.test(body.merchantTradeNo))
      return null;
    const prepayId = `293839374930383672${String(orders.size).padStart(2, '0')}`;
    orders.set(body.merchantTradeNo, { ...body, prepayId, status: 'INITIAL' });
    return { prepayId, checkoutUrl: `${url}/checkout/${prepayId}` };
  }

  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    if (request.method === 'GET') return void response.end('Checkout');
    calls.push(request.url!);
    const trouble = troubles.shift();
    if (trouble === 'silence') return;
    if (trouble) return void response.writeHead(trouble).end('{"status":"FAIL","code":"400000"}');

    const header = (name: string) => String(request.headers[`binancepay-${name}`]);
    const signature = createHmac('sha512', SECRET).update(
      `${header('timestamp')}\n${header('nonce')}\n${text}\n`,
    );
    const isSigned =
      header('certificate-sn') === API_KEY &&
      /^[a-z]{32}$/i.test(header('nonce')) &&
      header('signature') === signature.digest('hex').toUpperCase();
    const data = isSigned && answer(request.url!, JSON.parse(text));
    response
      .writeHead(data ? 200 : 400)
      .end(
        JSON.stringify(
          data ? { status: 'SUCCESS', code: '000000', data } : { status: 'FAIL', code: '400002' },
        ),
      );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** The body and headers of a notification about an order. */
  function webhook(
    reference: string,
    changes: { status?: string; fee?: number; id?: string; key?: KeyObject } = {},
  ) {
    const order = orders.get(reference);
    const {
      status = 'PAY_SUCCESS',
      fee = order.orderAmount,
      id = order.prepayId,
      key = keys.privateKey,
    } = changes;
    const data = `{"merchantTradeNo":"${reference}","totalFee":${fee.toFixed(8)},"currency":"USDT"}`;
    const body = `{"bizType": "PAY", "data": ${JSON.stringify(data)}, "bizId": ${id}, "bizIdStr": "${id}", "bizStatus": "${status}"}`;
    const [timestamp, nonce] = ['1900000000000', 'n'.repeat(32)];
    const headers = {
      'BinancePay-Certificate-SN': SERIAL,
      'BinancePay-Timestamp': timestamp,
      'BinancePay-Nonce': nonce,
      'BinancePay-Signature': sign('sha256', Buffer.from(`${timestamp}\n${nonce}\n${body}\n`), key).toString(
        'base64',
      ),
    };
    return { body, headers };
  }

  const env = { BINANCE_PAY_API_KEY: API_KEY, BINANCE_PAY_SECRET: SECRET, BINANCE_PAY_URL: url };
  return { env, orders, troubles, calls, webhook, stop: () => server.close().closeAllConnections() };
}
