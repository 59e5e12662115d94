import { MAX_UPLOAD_BYTES } from '@pavilion/contract';
import { fileReply } from '@pavilion/contract/schemas';
import { createApi, createHttpServer, csvFile } from '@pavilion/http';
import {
  Client,
  type Member,
  picture,
  registeredPlayer,
  sendKyc,
  smallPdf,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import sharp from 'sharp';
import { z } from 'zod';

let server: TestServer;
let player: Member;
beforeAll(async () => {
  server = await startTestServer();
  player = await registeredPlayer(server);
});
afterAll(() => server.stop());

const clean = (bytes: Buffer) => server.pavilion.platform.uploads.clean({ field: 'image', name: '', bytes });
const noise = (format: 'jpeg' | 'png' | 'webp') =>
  sharp({
    create: {
      width: 200,
      height: 200,
      channels: 3,
      background: 'grey',
      noise: { type: 'gaussian', sigma: 40 },
    },
  })
    .toFormat(format)
    .toBuffer();

test('a photo comes out upright, without its metadata or anything appended to it', async () => {
  const photo = await sharp(await picture({ width: 60, height: 20 }))
    .withExif({ IFD0: { Make: 'Secretphone' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Secretphone')).toBe(true);
  const { bytes } = await clean(Buffer.concat([photo, Buffer.from('motion clip')]));
  const { width, height, exif, orientation } = await sharp(bytes).metadata();
  expect([width, height, exif, orientation]).toEqual([20, 60, undefined, undefined]);
  expect(bytes.toString('latin1')).not.toMatch(/Secretphone|motion clip/);
});

test.each(['jpeg', 'png', 'webp'] as const)(
  'a %s is known by its content, and refused when cut short',
  async (format) => {
    const whole = await noise(format);
    expect((await clean(whole)).contentType).toBe(`image/${format}`);
    await expect(clean(whole.subarray(0, whole.length / 2))).rejects.toMatchObject({ code: 'FILE_DAMAGED' });
  },
);

test('a large picture is scaled down, and an enormous one is refused unread', async () => {
  const large = await picture({ format: 'jpeg', width: 5000, height: 3000 });
  expect(await sharp((await clean(large)).bytes).metadata()).toMatchObject({ width: 4565, height: 2739 });
  const frame = large.indexOf(Buffer.from([0xff, 0xc0]));
  large.writeUInt16BE(20_000, frame + 5);
  await expect(clean(large)).rejects.toMatchObject({ code: 'FILE_TOO_MANY_PIXELS' });
});

test.each([
  ['an empty file', () => Buffer.alloc(0), 'FILE_EMPTY'],
  [
    'an SVG',
    () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    'FILE_TYPE_UNSUPPORTED',
  ],
  ['the start of a HEIC', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'FILE_DAMAGED'],
  ['half a PDF', () => smallPdf().subarray(0, 100), 'FILE_DAMAGED'],
  ['one byte too many', () => Buffer.alloc(MAX_UPLOAD_BYTES + 1), 'FILE_TOO_LARGE'],
])('%s is refused by the name of its field', async (_, bytes, code) => {
  expect((await sendKyc(player, { identityBack: bytes() })).body).toMatchObject({
    code,
    params: { field: 'identityBack' },
  });
});

test('a broken form gets a coded error', async () => {
  const cutShort = '--x\r\nContent-Disposition: form-data; name="identityFront"; filename="a"\r\n\r\nabc';
  for (const answer of [
    await player.postRaw('/kyc', cutShort, { 'content-type': 'multipart/form-data; boundary=x' }),
    await player.postRaw('/kyc', 'abc', { 'content-type': 'multipart/form-data' }),
    await sendKyc(player, { selfie: smallPdf() }),
    await sendKyc(player, Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`f${index}`, 'x']))),
    await player.postForm('/profile/preferences', { oddsFormat: 'decimal' }),
  ])
    expect(answer.code).toBe('INVALID_REQUEST');
});

test('a file of the full size is stored sealed, and any node serves it to its owner and to staff alone', async () => {
  const withPage = (content: string) =>
    Buffer.from(
      smallPdf()
        .toString()
        .replace(
          '200]>> endobj',
          `200] /Contents 4 0 R>> endobj 4 0 obj <</Length ${String(content.length).padStart(8, '0')}>> stream\n${content}\nendstream endobj`,
        ),
    );
  const pdf = withPage(' '.repeat(MAX_UPLOAD_BYTES - withPage('').length));
  const { id } = (await sendKyc(player, { addressProof: pdf })).data.request.files.addressProof;
  const { rows } =
    await sql`select position('%PDF-1.4' in sealed) as at from uploads where id = ${id}`.execute(
      server.database.db,
    );
  expect(rows).toEqual([{ at: 0 }]);

  const served = await new Client((await server.addNode()).port, undefined, player.token).get(
    `/uploads/${id}`,
  );
  expect(served.bytes.length).toBeGreaterThan(MAX_UPLOAD_BYTES - 1000);
  expect(served.bytes.equals((await clean(pdf)).bytes)).toBe(true);
  expect(served.headers).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': `attachment; filename="kyc-${id}.pdf"`,
    'content-security-policy': expect.stringMatching(/^sandbox;/),
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  const staff = await server.staff();
  expect((await (await server.demoPlayer()).get(`/uploads/${id}`)).code).toBe('NOT_FOUND');
  expect((await staff.get(`/admin/uploads/payment/${id}`)).code).toBe('NOT_FOUND');
  expect((await staff.get(`/admin/uploads/kyc/${id - 1}`)).bytes).toEqual((await clean(smallPdf())).bytes);
  const views = sql`select brand_id, player_id from staff_log join staff_log_outcomes using (id) where target like '%uploads/kyc%'`;
  expect((await views.execute(server.database.db)).rows).toEqual([
    { brand_id: 'alpha', player_id: player.id },
  ]);
});

describe('routes that are not JSON', () => {
  let client: Client;
  let close: () => Promise<void>;
  const rows = [
    ['=1+1', ' @cmd', '012345678901', 'Zoë; "Z"\nx', { decimal: '-12.50' }, -3, null, new Date(0)],
  ];

  beforeAll(async () => {
    const { platform } = server.pavilion;
    const brands: any = { forOrigin: () => undefined, forRequest: () => testBrand('alpha') };
    const app = await createHttpServer({ log: platform.log, brands, trustedProxies: [], version: '1' });
    const gate: any = {
      brands,
      statusOf: () => 'live',
      country: () => undefined,
      player: async () => ({ playerId: player.id }),
    };
    const api = createApi(app, platform, gate);
    const post = { method: 'POST', summary: '', access: 'open', data: z.any() } as const;
    api.route({ ...post, path: '/hook', rawBody: true, replies: 'bare' }, async ({ rawBody }) => ({
      hex: rawBody.toString('hex'),
    }));
    api.route(
      {
        ...post,
        path: '/form',
        access: 'player',
        idempotent: true,
        files: { image: 'required' },
        body: z.object({ a: z.string() }),
      },
      async ({ idempotency }) => idempotency?.inputHash,
    );
    api.route({ ...post, path: '/csv', ...fileReply }, async () => csvFile('a "b".csv', ['Name'], rows));
    client = new Client(
      Number(new URL(await app.listen({ host: '127.0.0.1', port: 0 })).port),
      undefined,
      'token',
    );
    close = () => app.close();
  });
  afterAll(() => close());

  test('a webhook gets the exact bytes, and answers without the envelope', async () => {
    expect((await client.postRaw('/hook', Buffer.from('7b20ff', 'hex'))).body).toEqual({ hex: '7b20ff' });
    expect((await client.post('/hook')).body).toEqual({ hex: '' });
  });

  test('a repeat of a form is known by its fields and its files', async () => {
    const hashOf = async (fields) =>
      (await client.postForm('/form', fields, { 'idempotency-key': 'k' })).data;
    const first = await hashOf({ a: '1', image: Buffer.from('one') });
    expect(first).toHaveLength(64);
    expect(await hashOf({ image: Buffer.from('one'), a: '1' })).toBe(first);
    expect(await hashOf({ a: '1', image: Buffer.from('two') })).not.toBe(first);
    expect((await client.postForm('/form', { a: '1' })).code).toBe('FILE_MISSING');
  });

  test('OpenAPI describes a form with its files', async () => {
    const { requestBody } = (await client.get('/openapi.json')).body.paths['/api/form'].post;
    expect(requestBody.content['multipart/form-data'].schema).toMatchObject({
      properties: { a: { type: 'string' }, image: { format: 'binary' } },
      required: ['a', 'image'],
    });
  });

  test('in a CSV file text stays text and numbers stay numbers', async () => {
    const { body, headers } = await client.post('/csv');
    expect(headers['content-disposition']).toBe('attachment; filename="a-b-.csv"');
    expect(body).toMatch(/^\uFEFFName\r\n/);
    expect(parse(body, { bom: true, relax_column_count: true })[1]).toEqual([
      "'=1+1",
      "' @cmd",
      "'012345678901",
      'Zoë; "Z"\nx',
      '-12.50',
      '-3',
      '',
      '1970-01-01 00:00:00',
    ]);
  });
});
