const text = (value: string) => Buffer.concat([Buffer.from([0x40 | value.length]), Buffer.from(value)]);
const small = (value: number) => Buffer.from([0xa1, value]);
const map = (fields: Record<string, Buffer>) =>
  Buffer.concat([
    Buffer.from([0xe0 | Object.keys(fields).length]),
    ...Object.entries(fields).flatMap(([key, value]) => [text(key), value]),
  ]);

const SEPARATOR = Buffer.alloc(16);
const METADATA_MARK = Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1');

/** A MaxMind database of two nodes: addresses below 64.0.0.0 are in one country, those to 127.255.255.255 are unknown, and the rest are in another. */
export function countryFile(low: string, high: string) {
  const records = [low, high].map((code) => map({ country: map({ iso_code: text(code) }) }));
  const nodeCount = 2;
  const firstRecord = nodeCount + SEPARATOR.length;
  const tree = [1, firstRecord + records[0]!.length, firstRecord, nodeCount].map((pointer) =>
    Buffer.from([0, 0, pointer]),
  );
  const metadata = map({
    node_count: small(nodeCount),
    record_size: small(24),
    ip_version: small(4),
    binary_format_major_version: small(2),
    binary_format_minor_version: small(0),
    build_epoch: small(1),
    database_type: text('Test-Country'),
  });
  return Buffer.concat([...tree, SEPARATOR, ...records, METADATA_MARK, metadata]);
}
