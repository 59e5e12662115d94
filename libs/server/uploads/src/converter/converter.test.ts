import { deflateSync } from 'node:zlib';
import { createConverter } from './converter';

const PDF = Buffer.from(`%PDF-1.4
  1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
  2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
  3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200]>> endobj
  trailer <</Root 1 0 R>>`);

test('a file that outruns its memory or its time is refused, and the next is read', async () => {
  const packed = deflateSync(deflateSync(Buffer.alloc(2 ** 28), { level: 1 }));
  const bytes = Buffer.concat([
    PDF,
    Buffer.from(
      `\n4 0 obj <</Type /ObjStm /N 1 /First 4 /Filter [/FlateDecode /FlateDecode] /Length ${packed.length}>> stream\n`,
    ),
    packed,
    Buffer.from('\nendstream endobj\n%%EOF'),
  ]);
  const small = { kind: 'pdf', bytes: PDF } as const;
  const convert = createConverter({ maxMs: 50_000, maxBytes: 2 ** 28 });
  expect(await convert({ kind: 'pdf', bytes })).toEqual({ refusal: 'FILE_TOO_COMPLEX' });
  expect(await convert(small)).toMatchObject({ contentType: 'application/pdf' });
  expect(await createConverter({ maxMs: 0, maxBytes: 2 ** 30 })(small)).toEqual({
    refusal: 'FILE_TOO_COMPLEX',
  });
});
