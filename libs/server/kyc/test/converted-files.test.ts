// The files were made with heif-enc and qpdf. The photo has a rotation box, as phones write one. The PDFs are one
// three-page statement, encrypted in four ways; the RC4 one has its strings in brackets, and the others in hex.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import {
  DATA,
  picture,
  registeredPlayer,
  sendKyc,
  smallPdf,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { deposit } from '@pavilion/testing-server/cashier';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const file = (name: string) => readFileSync(join(import.meta.dirname, 'files', name));
const clean = (bytes: Buffer) => server.pavilion.platform.uploads.clean({ field: 'image', name: '', bytes });

/** Every object of a PDF as text, with its streams unpacked. */
async function contentsOf(bytes: Buffer) {
  const { context } = await PDFDocument.load(new Uint8Array(bytes), { updateMetadata: false });
  const texts = context.enumerateIndirectObjects().map(([, object]) => {
    if (!(object instanceof PDFRawStream)) return String(object);
    const isPacked = String(object.dict.get(PDFName.of('Filter'))) === '/FlateDecode';
    const contents = isPacked ? decodePDFRawStream(object).decode() : object.getContents();
    return `${object.dict} ${Buffer.from(contents).toString('latin1')}`;
  });
  return texts.join('\n');
}

test('a HEIC photo is stored as an upright JPEG without its metadata', async () => {
  const image = file('sideways.heic');
  expect(image.includes('Secretphone')).toBe(true);
  const player = await registeredPlayer(server);
  const { bytes, headers } = await player.get(`/uploads/${(await deposit(player, { image })).data.imageId}`);
  expect(headers['content-type']).toBe('image/jpeg');
  expect(bytes.includes('Secretphone')).toBe(false);
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width: 64, height: 192 });
  // Its left half is red, and a quarter turn clockwise brings that to the top.
  expect([data[0]! > 200, data.at(-1)! > 200]).toEqual([true, true]);
  expect((await sendKyc(player, { identityFront: image })).status).toBe(200);
});

test("a HEIC picture keeps its transparency, and will do as a brand's logo", async () => {
  expect((await clean(file('clear.heic'))).contentType).toBe('image/png');
  const form = { kind: 'logo', picture: file('clear.heic') };
  const { data } = await (await server.staff()).postForm('/admin/brands/alpha/pictures', form);
  const { bytes } = await server.visitor().send('GET', data.url);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', height: 128, hasAlpha: true });
});

test('a HEIC photo that is cut short or enormous is refused', async () => {
  const photo = file('sideways.heic');
  await expect(clean(photo.subarray(0, 480))).rejects.toMatchObject({ code: 'FILE_DAMAGED' });
  for (const offset of [8, 12]) photo.writeUInt32BE(9000, photo.indexOf('ispe') + offset);
  await expect(clean(photo)).rejects.toMatchObject({ code: 'FILE_TOO_MANY_PIXELS' });
});

test('a PDF that needs a password is refused with that reason', async () => {
  const player = await registeredPlayer(server);
  const samples = DATA ? [readFileSync(join(DATA, 'downloads/password.pdf'))] : [];
  for (const addressProof of [file('password.pdf'), ...samples]) {
    expect((await sendKyc(player, { addressProof })).body).toMatchObject({
      code: 'FILE_NEEDS_PASSWORD',
      params: { field: 'addressProof' },
    });
  }
});

test.each(['rc4', 'aes128', 'aes256'])(
  "a PDF with only an owner's password (%s) is kept readable",
  async (cipher) => {
    const { bytes } = await clean(file(`owner-${cipher}.pdf`));
    const contents = await contentsOf(bytes);
    expect(contents.match(/page \d of 3/g)).toHaveLength(3);
    expect(contents).not.toMatch(/Author|Encrypt/);
    // The palette holds brackets and a backslash.
    const page: any = (await PDFDocument.load(new Uint8Array(bytes))).getPage(2).node.Resources();
    const palette = page.lookup(PDFName.of('ColorSpace')).lookup(PDFName.of('Ink')).lookup(3);
    expect(Buffer.from(palette.asBytes()).toString()).toBe(')\\n((\r');
  },
);

test("a PDF loses its information, its XMP, its photos' Exif and its earlier revisions", async () => {
  const photo = await sharp(await picture())
    .withExif({ IFD0: { Make: 'Secretphone' } })
    .jpeg()
    .toBuffer();
  const stream = (dict: string, text: string) =>
    `<<${dict} /Length ${text.length}>> stream\n${text}\nendstream`;
  const page = (contents: number) =>
    `<</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Contents ${contents} 0 R /Metadata 5 0 R
      /Resources <</XObject <</Photo 7 0 R>>>> /PieceInfo <</Editor (Secret notes)>>
      /Annots [<</Subtype /Text /Rect [0 0 9 9] /T (Secret reviewer) /Contents (Paid)>>]>>`;
  const pdf = `%PDF-1.4
    1 0 obj <</Type /Catalog /Pages 2 0 R /Metadata 5 0 R>> endobj
    2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
    3 0 obj ${page(4)} endobj
    4 0 obj ${stream('', '(Secret draft) Tj')} endobj
    5 0 obj ${stream('/Type /Metadata /Subtype /XML', '<x:xmpmeta>Secret place</x:xmpmeta>')} endobj
    6 0 obj <</Author (Secret author)>> endobj
    7 0 obj ${stream('/Subtype /Image /Filter /DCTDecode', photo.toString('latin1'))} endobj
    trailer <</Root 1 0 R /Info 6 0 R /ID [(Secret id) (Secret id)]>>\n%%EOF
    3 0 obj ${page(8)} endobj
    8 0 obj ${stream('', '(Final text) Tj')} endobj
    trailer <</Root 1 0 R /Info 6 0 R>>\n%%EOF`;
  const { bytes } = await clean(Buffer.from(pdf, 'latin1'));
  expect(bytes.toString('latin1').match(/Secret.{0,9}/g)).toBeNull();
  expect(await contentsOf(bytes)).toMatch(/\(Paid\)[^]*\(Final text\)/);
  const kept = bytes.subarray(bytes.indexOf(Buffer.from([0xff, 0xd8])));
  expect(await sharp(kept).raw().toBuffer()).toEqual(await sharp(photo).raw().toBuffer());
});

test('a PDF without a page is refused', async () => {
  for (const text of ['%PDF-1.4\n%%EOF', smallPdf().toString().replace('[3 0 R]', '[]')])
    await expect(clean(Buffer.from(text))).rejects.toMatchObject({ code: 'FILE_DAMAGED' });
});
