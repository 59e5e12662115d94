import { readFileSync } from 'node:fs';
import { seededRandom } from '@pavilion/runtime';
import { type Client, signInStaff, startTestServer, type TestServer } from '@pavilion/testing-server';
import { TRON as TETHER_ON_TRON } from '@pavilion/testing-server/cashier';
import { randomStatement } from './random-statements';
import { claim, importStatement, listedLines, workbookOf, zipOf } from './statement-files';

const [A, B, C] = ['630100000011', '630100000022', '630100000033'];
const [PADDED, NEFT, RTGS, TRX] = [
  '012345678901',
  'SBIN430153123456',
  'HDFCR52030060212345678',
  '9AB7C2D1EF',
];
const hash = (pair: string) => pair.repeat(32);
const TETHER_ON_BSC = '0x55d398326f99059ff775485246999027b3197955';
const THEIRS = `0x${'bb'.padStart(40, '0')}`;

let server: TestServer;
let ours: { bsc: string; tron: string };

beforeAll(async () => {
  server = await startTestServer();
  await claim(server, 'm_paytm', [
    [A, 500],
    [B, 1250.5],
    [C, 300],
    [PADDED, 2000],
    [NEFT, 100_000],
    [RTGS, 250_000],
  ]);
  await claim(server, 'm_bkash', [[TRX, 700]]);
  await claim(server, 'm_binance_bsc', [
    [hash('d4'), '19.987654'],
    [hash('e5'), '20.123456789012345678'],
  ]);
  await claim(server, 'm_binance_tron', [[hash('f6'), '19.987']]);
  const [{ gateways }] = await (await server.staff()).ok('get', '/admin/gateways?brandId=alpha');
  const accountOf = (code: string) => gateways.find((each: any) => each.code === code).account;
  ours = { bsc: accountOf('m_binance_bsc'), tron: accountOf('m_binance_tron') };
});
afterAll(() => server.stop());

const read = async (file: string | Buffer, fields = {}, staff?: Client) => {
  const { data, body } = await importStatement(server, file, fields, staff);
  if (!data) throw new Error(JSON.stringify(body));
  return data;
};
const amountsOf = ({ matches }: any) => matches.map(({ amount }: any) => amount);
const whyOf = (result: any, line: number) => listedLines(result).find((each) => each.line === line)?.why;
const lines = (...rows: string[]) => rows.join('\n');

describe('what is proposed', () => {
  test.each<[string, number[], string]>([
    [
      'a direction after a type',
      [500],
      lines('Narration,Transaction Type,Amount,dr/cr', `${A},UPI,500,cr`, `${C},UPI,300,dr`),
    ],
    [
      'a direction under any heading',
      [500],
      lines('Date,Narration,Amount,Zz', `1/6/30,${A},500,Credit`, `1/6/30,${C},300,Debit`),
    ],
    [
      'a direction inside the amount',
      [500],
      lines('Remarks,Amount(Rs.)', `${A},500.00 (Cr)`, `${C},Dr 300.00`),
    ],
    [
      'Cr and Dr in the headings',
      [500],
      lines('Narration,Amount (Dr),Amount (Cr)', `${A},,500`, `${C},300,`),
    ],
    [
      'references behind a label or zeros, and digits of another script',
      [500, 250_000, 700, 300],
      lines(
        'Narration,Credit',
        `UPI Ref No: 000${A},500`,
        `00${RTGS},250000`,
        `000000${TRX},700`,
        '٦٣٠١٠٠٠٠٠٠٣٣,٣٠٠٫٠٠',
      ),
    ],
    ['a column of signs', [500], lines('Narration,Amount,+/-', `${A},500,+`, `${C},300,-`)],
    [
      "a balance's own Dr/Cr",
      [500],
      lines('Narration,Amount,Dr / Cr,Balance,Dr / Cr', `${C},300,DR,900,DR`, `${A},500,CR,400,DR`),
    ],
    ['a file that uses signs', [500], lines('Label;Amount', `${A};500,00`, `${C};-300,00`)],
    [
      'a running balance from its opening',
      [500],
      lines(
        'Opening balance:,"1,000.00"',
        'Date,Narration,Amount,Balance',
        `1/6/30,${A},500,1500`,
        `2/6/30,${C},300,1200`,
      ),
    ],
    [
      'a running balance, newest first',
      [1250.5],
      lines(
        'Date,Narration,Amount,Balance',
        `3/6/30,${C},300,2450.50`,
        `2/6/30,${B},1250.50,2750.50`,
        `1/6/30,${A},500,1500`,
      ),
    ],
    ['a balance net of a fee', [500], lines('Details,Amount,Fee,Balance', 'x,1,0,1000', `${A},500,5,1495`)],
    [
      'references joined to letters',
      [500, 100_000, 250_000],
      lines(
        'Info,Date,Credit',
        `IMPS${A}ASHA,1/6/30,500`,
        `NEFT${NEFT},1/6/30,"1,00,000.00"`,
        `UTR${RTGS}DEV,1/6/30,"2,50,000.00"`,
      ),
    ],
    [
      'references as spreadsheets leave them',
      [2000, 500, 300],
      lines('UTR,Credit', `${PADDED.slice(1)},2000`, '6.30100000011E+11,500', `="0000${C}",300`),
    ],
    [
      'a narration wrapped over rows and in a cell',
      [500, 300],
      lines(
        'Date,Narration,Credit',
        '01/06/30,UPI/6301000,500',
        ',00011/ASHA,',
        '01/06/30,"UPI/630100\n000033/DEV",300',
      ),
    ],
    [
      'a wallet statement in Bengali digits',
      [700],
      lines(
        'Date,Transaction Type,Transaction Details,Out,In,Charge/Fee,Balance',
        `01-Jun-30,Payment,TrxID${TRX},,৳৭০০.০০,,৯০০.০০`,
      ),
    ],
    [
      "a merchant's report",
      [500],
      lines(
        'Transaction_ID,Transaction_Type,Status,Amount,Settled_Amount,Payment_Mode,RRN',
        `'1',ACQUIRING,'SUCCESS',500.00,495.00,DEBIT_CARD,'${A}'`,
        `'2',REFUND,'SUCCESS',300.00,300.00,UPI,'${C}'`,
      ),
    ],
    [
      'a transfer between currencies',
      [500],
      lines(
        'ID,Status,Direction,Source fee amount,Source fee currency,Source amount (after fees),Source currency,Target amount (after fees),Target currency,Reference',
        `T-1,COMPLETED,IN,0.10,EUR,5.50,EUR,500,INR,${A}`,
        `T-2,COMPLETED,IN,0,INR,300,INR,3.30,EUR,${C}`,
      ),
    ],
    [
      'headings on two rows',
      [500],
      lines('Date,Narration,Amount,', ',,Debit,Credit', `1/6/30,${A},,500`, `1/6/30,${C},300,`),
    ],
    [
      'an HTML table',
      [1250.5],
      `<html><style>td{}</style><h1>June</h1><table><tr><th colspan=2>Narration<th>Credit<tr><td rowspan=2>x<td>a<td>1<tr><td>UPI/<b>${B}</b><td>1,250.50&nbsp;</table>`,
    ],
    [
      'Excel 2003 XML',
      [500],
      `<?xml version="1.0"?><Workbook><Table><Row><Cell><Data>UTR</Data></Cell><Cell><Data>Debit</Data></Cell><Cell><Data>Credit</Data></Cell></Row><Row><Cell><Data>${A}</Data></Cell><Cell ss:Index="3"><Data>500</Data></Cell></Row></Table></Workbook>`,
    ],
  ])('%s', async (_name, amounts, file) => expect(amountsOf(await read(file))).toEqual(amounts));

  test('a minus that only marks reversals leaves the line unticked', async () =>
    expect((await read(lines('Narration,Amount', `${A},500`, 'Refund,-20'))).matches).toMatchObject([
      { amount: 500, caution: expect.stringContaining('not a list of payments out') },
    ]));

  test('every encoding that the docs name', async () => {
    const text = `sep=;\nDate;Libellé;Débit;Crédit (INR)\n01/06/2030;Reçu ${B};;1\u00a0250,50\n01/06/2030;${PADDED};\u00a0;2.000\n`;
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const file of [
      text,
      `\ufeff${text}`,
      Buffer.from(text, 'latin1'),
      wide,
      wide.subarray(2),
      Buffer.from(wide).swap16(),
    ])
      expect(amountsOf(await read(file))).toEqual([1250.5, 2000]);
    for (const euros of [
      `Libellé;Crédit (\x80)\n${A};500,00`,
      `Libellé;Crédit\n${A};500,00 \x80`,
      `Libellé;Crédit\n${A};\x96500,00`,
    ])
      expect((await read(Buffer.from(euros, 'latin1'))).questions[0].why).toContain('CSV UTF-8');
  });

  test("a workbook's statement, whichever sheet it is on", async () => {
    const rows = [
      ['Example Bank'],
      [],
      ['UTR', 'Credit'],
      [Number(B), { stored: '1250.4999999999998' }],
      [{ stored: '6.30100000011E+11' }, 500],
      [C, 300],
    ];
    const file = workbookOf({ Summary: [['Total', 2050.5]], June: rows, Returned: [[C, 300]] });
    const result = await read(file);
    expect(result.matches.map(({ line, amount }: any) => [line, amount])).toEqual([
      [4, 1250.5],
      [5, 500],
    ]);
    expect(whyOf(result, 6)).toContain('sheet "Returned"');
    expect((await read(file, { sheet: 0 })).reading).toMatchObject({ sheet: 0, source: 'unknown' });
  });
});

describe('what is not', () => {
  test.each<[string, string, string]>([
    ['no direction', 'Nothing in the file says', lines('UTR,Amount,Status', `${A},500,Completed`)],
    [
      'equal sums whose order is unknown',
      'Nothing in the file says',
      lines('Narration,Amount,Balance', `${A},500,1500`, 'x,500,1000'),
    ],
    ['a kind of card', 'Nothing in the file says', lines('UTR,Amount,Card type', `${A},500,Credit`)],
    ['an unknown status', '"Status" says "Queued"', lines('UTR,Credit,Status', `${A},500,Queued`)],
    ['no status', 'no status', lines('UTR,Credit,Status', `${A},500,`, 'x,5,Success')],
    ['a failure under any heading', 'failed', lines('UTR,Credit,Zz', `${A},500,FAILED`, 'x,5,')],
    ['a flag', '"isError" says "1"', lines('UTR,Credit,isError', `${A},500,1`)],
    ['a debit in the credit column', 'contradicts', lines('UTR,Credit,Zz', `${A},500,Debit`)],
    [
      'a falling balance',
      'balance fell',
      lines('Date,UTR,Credit,Balance', `3/6/30,${A},500,600`, '2/6/30,x,100,1100', '1/6/30,y,7,1000'),
    ],
    [
      'a reversal with the reference',
      'Line 3 sends money out',
      lines('Narration,Debit,Credit', `${A},,500`, `REV${A},500,`),
    ],
    [
      'a reversal without it',
      'Line 3 has the same amount',
      lines('Narration,Debit,Credit', `${A},,500`, 'UPI reversal,500,'),
    ],
    [
      "a reversal under the bank's own number",
      'Line 3 has the same amount',
      lines('Txn Id,Narration,Debit,Credit', `S10001,${A},,500`, 'S10001,Adj,500,'),
    ],
    [
      'a reversal whose reference was rounded',
      'Line 3 has the same amount',
      lines('Narration,Debit,Credit', `UPI/${A},,500`, '6.301E+11,500,'),
    ],
    [
      'a reversal by status',
      'Line 3 has the same reference',
      lines('UTR,Credit,Status', `${A},500,Success`, `${A},500,Reversed`),
    ],
    [
      'a reversal with shifted cells',
      'Line 3 has the same reference',
      lines('Narration,Debit,Credit', `${A},,500`, `back, ${A},500,`),
    ],
    ['our own payment coming back', 'refund', lines('Narration,Credit', `REFUND ${A},500`)],
    ['a currency in the heading', 'in EUR', lines('UTR,Credit (EUR)', `${A},500`)],
    ['a currency in a row of units', 'in EUR', lines('UTR,Debit,Credit', ',EUR,EUR', `${A},,500`)],
    ['a currency in the narration alone', 'in EUR', lines('Narration,Credit', `${A} EUR 500.00,500`)],
    [
      'a report of failures',
      'Failed transactions',
      lines('Failed transactions report', 'UTR,Credit', `${A},500`),
    ],
    [
      'an unknown word among statuses',
      '"Stage" says "Held"',
      lines('UTR,Credit,Stage', `${A},500,Held`, 'x,5,Failed'),
    ],
    ['a currency in the figure', 'in GBP', lines('UTR,Credit', `${A},£500`)],
    ['a currency in a title', 'in BDT', lines('Currency:,BDT', 'UTR,Credit', `${A},500`)],
    ['a second table', 'other columns', lines('UTR,Credit,Debit', 'x,5,', 'UTR,Debit,Credit', `${A},500,`)],
    [
      'a section of pending payments',
      'Pending transactions',
      lines('Date,UTR,Credit', '1/6/30,x,5', 'Pending transactions', `1/6/30,${A},500`),
    ],
    [
      'a debit shifted into the credit column',
      'shifted',
      lines('Narration,Debit,Credit', `${A},,500,`, 'x,,5', 'y,5,'),
    ],
    [
      'a debit that lost a cell',
      'shifted',
      lines('Narration,Ref,Credit,Debit', `${A},,500`, 'x,1,5,', 'y,2,5,'),
    ],
    ['another amount', 'claims 500 INR', lines('UTR,Credit', `${A},50`)],
    ['an amount that reads two ways', 'two ways', lines('UTR,Credit', `${PADDED},2.000`)],
    ['two deposits', 'two deposits', lines('Narration,Credit', `${A} ${C},500`)],
    [
      "an account's number",
      'several amounts',
      lines('Narration,Credit', `to ${A},500`, `to ${A},20`, `to ${A},30`),
    ],
  ])('%s is a question', async (_name, why, file) => {
    const { matches, questions } = await read(file);
    expect(matches).toEqual([]);
    expect(questions.find(({ depositId }: any) => depositId !== null).why).toContain(why);
  });

  test('every line is in one list, with its reason', async () => {
    const file = lines(
      'Example Bank',
      '',
      'Date,Narration,Debit,Credit',
      `01/06/30,${A},,500.00`,
      ',from Asha,,',
      `01/06/30,${A},,500.00`,
      `01/06/30,${C},300.00,`,
      '01/06/30,6.301E+11,,15.00',
      '01/06/30,Interest,,1.25',
      'Total,,300.00,"1,016.25"',
    );
    const result = await read(file);
    const shown = (list: string) => result[list].map(({ line, why }: any) => `${line} ${why}`);
    expect(['matches', 'questions', 'unmatched', 'passedOver'].map(shown)).toEqual([
      ['4 Money in: it is in the column of money in.'],
      [
        `6 Line 4 already matches deposit #${result.matches[0].deposit.id}.`,
        "8 A spreadsheet rounded the reference to 6.301E+11. Use the bank's own file.",
      ],
      ['9 No deposit has a reference that is in this line.'],
      [
        '1 It stands above the headings.',
        '3 It holds the headings.',
        '5 It continues the text of line 4.',
        '7 Money out: it is in the column of money out.',
        '10 It is a total or a balance.',
      ],
    ]);
    expect(amountsOf(await read(file, { brandId: 'beta' }))).toEqual([]);
    expect(amountsOf(await read(`UTR,Credit\n${PADDED},2.000`, { decimalMark: 'comma' }))).toEqual([2000]);
  });

  test.each<[string, () => string | Buffer]>([
    ['PDF', () => '%PDF-1.7'],
    ['save it as .xlsx', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['damaged workbook', () => zipOf({ 'notes.txt': 'Hello' })],
    ['over 50 MB', () => zipOf({ 'xl/sharedStrings.xml': ' '.repeat(51 * 2 ** 20) })],
    ['spans over', () => workbookOf({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })],
    ['quotation mark after line 1', () => `UTR,Amount\n"${A},5\n`],
    ['over 20,000 rows', () => `UTR,Credit\n${'a,1\n'.repeat(20_001)}`],
    ['it is empty', () => '\n\n'],
  ])('a file is refused with "%s"', async (cause, file) =>
    expect((await importStatement(server, file())).body.message).toContain(cause),
  );
});

describe('tokens', () => {
  test('need our address and the contract, and match to the last decimal', async () => {
    const transfer = (
      pair: string,
      value: string,
      { from = THEIRS, to = ours.bsc, contract = TETHER_ON_BSC } = {},
    ) =>
      `0x${hash(pair)},${from},${to},${value},${contract},${contract === TETHER_ON_BSC ? 'BSC-USD' : 'USDT'}`;
    const explorer = async (...rows: string[]) =>
      read(lines('Txhash,From,To,TokenValue,ContractAddress,TokenSymbol', ...rows));
    const both = await explorer(
      transfer('d4', '19.987654', { contract: THEIRS }),
      transfer('d4', '19.987654'),
      transfer('e5', '20.123456789012345678'),
    );
    expect(both.matches.map(({ line, caution }: any) => [line, caution])).toEqual([
      [3, null],
      [4, null],
    ]);

    for (const [row, why] of [
      [transfer('d4', '19.987654', { contract: THEIRS }), 'not USDT'],
      [transfer('d4', '19.987654', { to: THEIRS }), 'not sent to our'],
      [transfer('d4', '19.987654', { from: ours.bsc, to: THEIRS }), 'sent from our'],
      [transfer('e5', '20.123456789012345679'), 'claims 20.123456789012345678'],
      [transfer('f6', '19.987'), "deposit's chain"],
    ] as const) {
      const result = await explorer(row);
      expect([result.matches, whyOf(result, 2)]).toEqual([[], expect.stringContaining(why)]);
    }
  });

  test('without a contract, only Tronscan and an exchange are believed', async () => {
    const tronscan = (symbol: string) =>
      read(
        lines(
          'Txn Hash,From,To,Token Symbol,Amount,Result',
          `${hash('f6')},TSender,${ours.tron},${symbol},19.987,SUCCESS`,
        ),
      );
    expect((await tronscan('USDT')).matches[0].caution).toContain(TETHER_ON_TRON);
    for (const forged of ['ＵＳＤＴ', 'USD\u0422', 'usdt', 'US\u200bDT'])
      expect((await tronscan(forged)).matches).toEqual([]);
    const bscscan = await read(
      lines('Txhash,From,To,Amount,Token', `${hash('d4')},${THEIRS},${ours.bsc},19.987654,USDT`),
    );
    expect(whyOf(bscscan, 2)).toContain("does not give the token's contract");

    const exchange = async (network: string, address: string) =>
      amountsOf(
        await read(
          lines(
            'Date(UTC+0),Coin,Network,Amount,Address,TXID,Status',
            `30-06-02,USDT,${network},19.987654,${address},0x${hash('d4')},Completed`,
          ),
        ),
      );
    expect([
      await exchange('BSC', ours.bsc),
      await exchange('BSC', THEIRS),
      await exchange('ETH', ours.bsc),
    ]).toEqual([[19.987654], [], []]);
  });
});

describe('layouts', () => {
  const polish = (...rows: string[]) => lines('Wyciąg;czerwiec', 'Dzień;Tytuł;Kwota;Rodzaj;Wynik', ...rows);
  const first = polish(
    `01.06.2030;${A};500,00;Uznanie;Wykonano`,
    `01.06.2030;${C};300,00;Obciążenie;Wykonano`,
  );
  const roles = ['date', 'text', 'amount', 'direction', 'status'];
  const words = [
    { word: 'Uznanie', meaning: 'in' },
    { word: 'Wykonano', meaning: 'settled' },
  ];
  const LAYOUTS = '/admin/bank-import/layouts';

  async function financeOf(brandId: string) {
    const [name, password] = [`finance-${brandId}`, 'Corr3ct!horse'];
    await server.services.staff.accounts.add(name, password, { roles: ['finance'], brandIds: [brandId] });
    return server.visitor().as(await signInStaff(server, name, password));
  }

  test('an unknown one is explained once, recognised after, and kept to its brand', async () => {
    const [alpha, beta] = [await financeOf('alpha'), await financeOf('beta')];
    const { reading, matches, questions } = await read(first);
    expect([reading.source, reading.headerLine, matches.length, questions.length]).toEqual([
      'unknown',
      2,
      0,
      2,
    ]);
    const mapped = await read(first, { layout: JSON.stringify({ roles, words: [] }) });
    expect(mapped.matches).toEqual([]);
    expect(mapped.reading.unknownWords.map(({ word }: any) => word)).toEqual([
      'Wykonano',
      'Uznanie',
      'Obciążenie',
    ]);

    const saving = { name: 'Polish bank', signature: reading.signature, layout: { roles, words } };
    expect((await beta.post(LAYOUTS, saving)).code).toBe('BANK_LAYOUT_REFUSED');
    await beta.ok('post', LAYOUTS, { ...saving, brandId: 'beta' });
    expect((await read(first, {}, alpha)).reading.source).toBe('unknown');
    expect(whyOf(await read(first), 3)).toContain('saved for another brand');

    const { id } = await alpha.ok('post', LAYOUTS, { ...saving, brandId: 'alpha' });
    await alpha.ok('post', LAYOUTS, { ...saving, brandId: 'alpha' });
    expect(await alpha.ok('get', LAYOUTS)).toMatchObject([
      { id, name: 'Polish bank', savedBy: 'finance-alpha' },
    ]);
    const second = await read(
      `Lipiec\n${polish(`01.07.2030;${B};1 250,50;UZNANIE;Wykonano`, `01.07.2030;${A};500,00;Uznanie;Odrzucono`)}`,
      {},
      alpha,
    );
    expect([second.reading.saved.name, amountsOf(second)]).toEqual(['Polish bank', [1250.5]]);

    await alpha.ok('post', `${LAYOUTS}/${id}/remove`);
    expect((await read(first, {}, alpha)).reading.source).toBe('unknown');
    const { items } = await (
      await server.staff()
    ).ok('get', '/admin/log?brandId=alpha&search=finance-alpha%20layouts&kind=changes');
    expect(items.map(({ target }: any) => target)).toEqual(
      [`${LAYOUTS}/${id}/remove`, LAYOUTS, LAYOUTS].map((path) => expect.stringContaining(path)),
    );
  });

  test('a file with no headings is mapped and recognised, and staff cannot overrule a failure', async () => {
    const file = lines(`01/06/2030,UPI/${A},500.00`, `01/06/2030,UPI/${C} failed,300.00`);
    const { reading } = await read(file);
    expect(reading).toMatchObject({
      source: 'unknown',
      headerLine: 0,
      layout: { roles: ['date', 'text', 'amount'] },
    });
    const layout = { ...reading.layout, onlyMoneyIn: true };
    expect((await read(file, { layout: JSON.stringify(layout) })).matches).toMatchObject([
      { amount: 500, caution: null },
    ]);
    await (await server.staff()).ok('post', LAYOUTS, { name: 'Plain', signature: reading.signature, layout });
    expect((await read(`02/06/2030,IMPS/${B},1250.50`)).matches).toMatchObject([
      { amount: 1250.5, caution: expect.stringContaining('Only the saved layout') },
    ]);
  });
});

test('in random layouts, exactly the plain credits are proposed', async () => {
  const claims = Array.from({ length: 10 }, (_, index) => ({
    reference: String(710_000_000_000 + index * 1111),
    cents: 10_050 * (index + 1) ** 3,
  }));
  await claim(
    server,
    'm_paytm',
    claims.map(({ reference, cents }) => [reference, cents / 100]),
  );
  const random = seededRandom('bank statements');
  for (let round = 0; round < (process.env.PAVILION_FULL ? 2000 : 40); round++) {
    const { file, text, plain, lineCount } = randomStatement((bound) => random.int(bound), claims);
    const result = await read(file);
    const numbers = listedLines(result).map(({ line }) => line);
    const proposed = result.matches.map(({ deposit }: any) => deposit.utr).sort();
    const [got, wanted] = [
      [proposed, numbers.length, new Set(numbers).size],
      [plain.sort(), lineCount, lineCount],
    ];
    // So that a failure shows the whole statement, and what was made of it.
    const isRight = String(got) === String(wanted);
    expect(
      isRight
        ? got
        : [
            got,
            text,
            result.reading.layout.roles.join(),
            result.questions.map(({ line, why }: any) => `${line} ${why}`),
          ],
    ).toEqual(wanted);
  }
}, 600_000);

const DATA = process.env.PAVILION_DATA;
(DATA ? describe : describe.skip)('sample exports', () => {
  const sample = async (name: string) => {
    const text = readFileSync(`${DATA}/statements/${name}.csv`, 'utf8');
    // A play-money brand has sample addresses, which cannot be changed.
    return read(text.replaceAll(`0x${'aa'.padStart(40, '0')}`, ours.bsc).replaceAll('TOurs', ours.tron));
  };
  const claims: [string, number][] = [
    [hash('a1'), 100],
    [hash('b2'), 50],
    [hash('c3'), 75],
  ];

  test('of banks', async () => {
    for (const [name, amounts] of Object.entries({
      'revolut-reverted': [500],
      'type-before-drcr': [500],
      'currency-in-header': [],
      'axis-comma-in-narration': [500],
      'sbi-imps-joined': [500, 1250.5],
      'union-bank-cr-in-brackets': [500, 1250.5],
      boursorama: [500, 1250.5],
    }))
      expect([name, amountsOf(await sample(name))]).toEqual([name, amounts]);
    expect(whyOf(await sample('axis-comma-in-narration'), 3)).toContain('shifted');
  });

  test.each([
    [
      'm_binance_bsc',
      { 'explorer-other-token': [100], 'binance-withdrawals': [], 'bscscan-token-transfers': [100] },
    ],
    ['m_binance_tron', { 'tronscan-transfers': [100] }],
  ])('of %s', async (gateway, results) => {
    const ids = await claim(server, gateway, claims);
    for (const [name, amounts] of Object.entries(results))
      expect([name, amountsOf(await sample(name))]).toEqual([name, amounts]);
    for (const id of ids)
      await (await server.staff()).ok('post', `/admin/deposits/${id}/decline`, { reason: 'Tried' });
  });
});
