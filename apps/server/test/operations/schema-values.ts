import fc from 'fast-check';

const AWKWARD_TEXTS = [
  '',
  ' ',
  '0',
  '-1',
  '1e400',
  'NaN',
  '12,5',
  '99999999999999999999',
  'null',
  '__proto__',
  'constructor',
  'a\u0000b',
  '\ud800',
  '\r\n',
  '%',
  '\\',
  "'; --",
  '=1+1',
  '🏏'.repeat(8),
  'İ',
  'x'.repeat(3000),
  '2030-02-30',
  '0000-01-01',
  '9999-12-31',
  '0000-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
];
const AWKWARD_NUMBERS = [
  0,
  -1,
  0.001,
  1.005,
  5e-324,
  32_768,
  4_000_001,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 53 - 1,
  1e21,
  1e308,
  -1e308,
];

export const awkward = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...AWKWARD_TEXTS) },
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD_NUMBERS) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 3 }) },
);

/** Values that name something real, by field name, so that requests get past the first look-up. */
export type Likely = Record<string, unknown[]>;

function fitting(pattern: string | undefined) {
  try {
    return pattern ? [fc.stringMatching(new RegExp(pattern))] : [];
  } catch {
    return [];
  }
}

function textFor({ format, pattern }: any) {
  if (format === 'date-time') return fc.constantFrom('2030-05-01T00:00:00Z', '2030-06-02T12:00:00+05:30');
  if (format === 'date') return fc.constantFrom('1990-01-01', '2030-05-01', '2030-06-02');
  return fc.oneof(
    fc.constantFrom('sample text', '10', 'a@example.com', '/home'),
    ...(pattern?.includes('\\p') ? [] : fitting(pattern)),
  );
}

function numberFor({ type, minimum, maximum }: any) {
  const usual = [1, 2, 3, 10, 100, ...(type === 'number' ? [1.5] : [])].filter(
    (each) => !(each < minimum || each > maximum),
  );
  return fc.constantFrom(...usual, ...usual, minimum ?? 0, maximum ?? 1000);
}

function validFor(schema: any, likely: Likely, name: string): fc.Arbitrary<unknown> {
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (likely[name]) return fc.constantFrom(...likely[name]);
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map((each) => validFor(each, likely, name)));
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).map(([key, each]) => [
        key,
        valuesFor(each, likely, key),
      ]);
      if (fields.length === 0)
        return fc.dictionary(fc.constantFrom('type', 'target', 'bets', 'mines', 'rows'), awkward);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
    }
    case 'array':
      if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map((each) => valuesFor(each, likely)));
      return fc.array(valuesFor(schema.items ?? {}, likely), {
        minLength: schema.minItems ?? 0,
        maxLength: Math.max(schema.minItems ?? 0, 3),
      });
    case 'string':
      return textFor(schema);
    case 'number':
    case 'integer':
      return numberFor(schema);
    case 'boolean':
      return fc.boolean();
    default:
      return fc.constantFrom(null, 1, '1');
  }
}

/** Mostly what a JSON Schema allows, and in each place now and then something awkward. */
export function valuesFor(schema: any, likely: Likely, name = ''): fc.Arbitrary<any> {
  const weight = schema.type === 'object' ? 30 : 5;
  return fc.oneof({ weight, arbitrary: validFor(schema, likely, name) }, { weight: 1, arbitrary: awkward });
}
