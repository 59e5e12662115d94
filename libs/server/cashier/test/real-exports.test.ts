import { startTestServer, type TestServer } from '@pavilion/testing-server';
import {
  A,
  B,
  C,
  HASH_A,
  HASH_B,
  HASH_C,
  NAGAD_A,
  NAGAD_B,
  REAL_EXPORTS,
  TRON_A,
  TRON_B,
  TRX_A,
  TRX_B,
} from './real-exports';
import { claim, importStatement } from './statement-files';

let server: TestServer;
let gateways: { code: string; account: string }[];

beforeAll(async () => {
  server = await startTestServer();
  for (const [gateway, claims] of Object.entries({
    m_paytm: { [A]: 500, [B]: 1250.5, [C]: 300 },
    m_bkash: { [TRX_A]: 700, [TRX_B]: 800 },
    m_nagad: { [NAGAD_A]: 900, [NAGAD_B]: 950 },
    m_binance_bsc: { [HASH_A]: 100, [HASH_B]: 50, [HASH_C]: 75 },
    m_binance_tron: { [TRON_A]: 40, [TRON_B]: 60 },
  }))
    await claim(server, gateway, Object.entries(claims));
  [{ gateways }] = await (await server.staff()).ok('get', '/admin/gateways?brandId=alpha');
});
afterAll(() => server.stop());

async function proposed(file: string, fields = {}) {
  const addressed = file.replace(
    /@(bsc|tron)/g,
    (_, chain) => gateways.find(({ code }) => code === `m_binance_${chain}`)!.account,
  );
  const { data } = await importStatement(server, addressed, fields);
  return data.matches.map(({ amount }: any) => amount);
}

test.each(REAL_EXPORTS)('%s proposes %j', async (_name, amounts, file) =>
  expect(await proposed(file)).toEqual(amounts),
);

test('staff settle what a column of unknown words is', async () => {
  const file = `Narration,Credit,Durum\n${A},500,Tamam\n${C},300,Iptal`;
  const as = (role: string, words: object[] = []) =>
    proposed(file, { layout: JSON.stringify({ roles: ['text', 'credit', role], words }) });
  expect(await as('text')).toEqual([]);
  expect(await as('status', [{ word: 'Tamam', meaning: 'settled' }])).toEqual([500]);
  expect(await as('ignore')).toEqual([500, 300]);
});
