const CLDR_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];
const PERIOD = 100;
const EXAMPLES = 5;
const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

interface Plurals {
  /** Every category that CLDR gives the language. */
  all: string[];
  /** Those that a translator writes. The rest are for fractions and millions, and take the last of these. */
  written: { category: string; counts: number[] }[];
}

const known = new Map<string, Plurals>();

export function pluralsOf(language: string): Plurals {
  const base = language === 'pt-PT' ? language : language.replace(/-.*/, '');
  const found = known.get(base);
  if (found) return found;
  const rules = new Intl.PluralRules([base, 'en']);
  const all = CLDR_ORDER.filter((category) =>
    (rules.resolvedOptions().pluralCategories as string[]).includes(category),
  );
  const written = all
    .map((category) => ({
      category,
      counts: upTo(2 * PERIOD).filter((count) => rules.select(count) === category),
    }))
    .filter(({ counts }) => counts.length > 0);
  known.set(base, { all, written });
  return { all, written };
}

/** "1", or "0, 2, 3, 4, 5…" */
export const countsText = (counts: readonly number[]): string =>
  counts.slice(0, EXAMPLES).join(', ') + (counts.length > EXAMPLES ? '…' : '');

function testOf(variable: string, numbers: readonly number[]): string {
  const starts = numbers.filter((each) => !numbers.includes(each - 1));
  const ends = numbers.filter((each) => !numbers.includes(each + 1));
  return starts
    .map((start, index) =>
      start === ends[index]
        ? `${variable}==${start}`
        : `(${variable}>=${start} && ${variable}<=${ends[index]})`,
    )
    .join(' || ');
}

/** gettext's header, worked out from CLDR. Above its first few numbers, a language's rule goes by the last two digits. */
export function pluralFormsHeader(language: string): string {
  const { written } = pluralsOf(language);
  const formOf = (count: number): number => written.findIndex(({ counts }) => counts.includes(count));
  const exceptions = upTo(PERIOD).filter((count) => formOf(count) !== formOf(count + PERIOD));
  const usual = formOf(2 * PERIOD - 1);
  const choices = [
    ...written.map((_, form) => [
      testOf(
        'n',
        exceptions.filter((count) => formOf(count) === form),
      ),
      form,
    ]),
    ...written.map((_, form) => [
      testOf(
        'n%100',
        upTo(PERIOD).filter((count) => form !== usual && formOf(count + PERIOD) === form),
      ),
      form,
    ]),
  ].flatMap(([test, form]) => (test ? `${test} ? ${form} : ` : []));
  return `nplurals=${written.length}; plural=(${choices.join('')}${usual});`;
}
