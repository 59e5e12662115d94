import { crc32, deflateRawSync } from 'node:zlib';
import { pack } from 'tar-stream';

type Files = Record<string, object | string | Buffer>;

const bytesOf = (content: Files[string]) =>
  Buffer.isBuffer(content)
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

export async function tar(files: Files, links: Record<string, string> = {}) {
  const archive = pack();
  for (const [name, linkname] of Object.entries(links)) archive.entry({ name, linkname, type: 'symlink' });
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, bytesOf(content));
  archive.finalize();
  const pieces: Buffer[] = [];
  for await (const piece of archive) pieces.push(piece as Buffer);
  return Buffer.concat(pieces);
}

/** Little-endian numbers, each with its width in bytes. */
const fields = (...values: [number, number][]) =>
  Buffer.concat(
    values.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );

export function zip(files: Files, { flags = 0, checksum = crc32 as (bytes: Buffer) => number } = {}) {
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), bytesOf(content)];
    const packed = deflateRawSync(bytes);
    const sizes = fields([4, checksum(bytes)], [4, packed.length], [4, bytes.length], [4, name.length]);
    const head = Buffer.concat([fields([2, 20], [2, flags], [2, 8], [4, 0]), sizes]);
    const body = Buffer.concat([fields([4, 0x04034b50]), head, name, packed]);
    directory.push(
      Buffer.concat([fields([4, 0x02014b50], [2, 20]), head, Buffer.alloc(10), fields([4, offset]), name]),
    );
    bodies.push(body);
    offset += body.length;
  }
  const [listed, count] = [Buffer.concat(directory), directory.length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, listed.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listed, end]);
}

/** Node cannot write bzip2. A .tar.bz2 that holds BASIC/7/1.7.bz2, in which the Gulls beat the Foxes at tennis. */
export const TAR_BZ2 = Buffer.from(
  `QlpoOTFBWSZTWbSx7UUAAJf//++BX/h7X/+s//b/8nx8/1zk8X+QX/Km9iC6d07ygJVtMAEbVgZJiPSaZNqHpNGmgAAAYmRkAAaA
BoD1AHqaYQDIyNqeoGgaPJG0RvSn6UMppiPRqAYE0YjI0NDQ0aBpkyDEyY0gMmIwCaBoZBpowmnoQ0yaMjI0xMNJRqAeo0DamhkA
DRkDEMQAAAAGEZBoyBo0aAAAAAAAz+l5ZBGAQCSAIgQXmCwxAgMVdCI1J4hokxwIEDEcanpdDPGTFQKNRq0L50bEB7pJXQmkot4F
4vOcWba2gHUGxjQYHLdHkPCI/TgZyoDY4nqWdDgwEkYEGSYgiYHnXHveXrnSgl3NMziTDc1x+XsopBL2s0MRBMpRd7YNo3FFqG5S
ykxaCcuJLEUwDjpWyJhwdbcLbPtGYRwFr5iPBelf2PRSgEUxNOEYKfDEoX9vwKtxjy/qDlg3lLryhb/byHFi1CqCUdlmj6jowvBH
tmkKQkxiYEEp9Fnk3CjIKSmtrnYH9lbaa8U9f+N/Qh60jjQ0ZhYvxKkYHn9q4caJeIdRpwIgZJ0DZ1Y2VF4j48CtABINVHhfVgJB
73+CKgLu5BlN7pRESIQRgT/i7kinChIWlj2ooA==`,
  'base64',
);
