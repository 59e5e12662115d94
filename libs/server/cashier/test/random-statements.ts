import { workbookOf } from './statement-files';

/** Whole numbers from 0 up to, and without, the bound. */
type Draw = (bound: number) => number;

export interface Claim {
  reference: string;
  cents: number;
}

const FATES = [
  'credit',
  'credit',
  'credit',
  'debit',
  'failed',
  'pending',
  'reversed',
  'foreign',
  'absent',
] as const;
const STYLES = ['columns', 'signs', 'direction', 'suffix', 'balance'] as const;

interface Movement extends Claim {
  isIn: boolean;
  status?: string;
  currency?: string;
  label?: string;
  balance?: number;
}

/** A statement in a random layout, and the references of its plain credits. It shares no code with the reader. */
export function randomStatement(draw: Draw, claims: readonly Claim[]) {
  const pick = <Item>(items: readonly Item[]) => items[draw(items.length)]!;
  const maybe = () => draw(2) === 0;
  const shuffled = <Item>(items: readonly Item[]) =>
    items
      .map((item) => ({ item, place: draw(1e6) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);

  const style = pick(STYLES);
  const [hasStatus, hasCurrency, hasBalance] = [maybe(), maybe(), style === 'balance' || maybe()];
  const plain: string[] = [];
  const movements: Movement[] = [];
  const later: Movement[] = [];
  for (const claim of shuffled(claims)) {
    const fate = pick(FATES);
    const credit = { ...claim, isIn: true };
    if (fate === 'credit') plain.push(claim.reference);
    if (fate === 'credit' || fate === 'reversed') movements.push(credit);
    if (fate === 'debit') movements.push({ ...claim, isIn: false });
    if (fate === 'foreign' && hasCurrency && !hasBalance)
      movements.push({ ...credit, currency: pick(['EUR', 'USD', 'BDT']) });
    if (fate === 'failed' && hasStatus)
      movements.push({
        ...credit,
        status: pick(['FAILED', 'Reverted', 'Declined', 'TXN_FAILURE', 'Unsuccessful', 'Annulé']),
      });
    if (fate === 'pending' && hasStatus)
      movements.push({ ...credit, status: pick(['Pending', 'On hold', 'Queued', '']) });
    if (fate === 'reversed')
      later.push(
        pick([
          { ...claim, isIn: false },
          { ...claim, isIn: false, label: 'REVERSAL' },
          { ...claim, isIn: false, label: 'RETURN OF CREDIT', reference: '' },
        ]),
      );
  }
  const other = (cents: number, isIn: boolean) => ({
    reference: String(880_000_000_000 + cents),
    cents,
    isIn,
  });
  const all = [
    other(777, true),
    ...movements,
    other(4321, false),
    ...later,
    other(999, true),
    other(1234, false),
  ];
  let balance = pick([90_000_000, 50_000]);
  for (const movement of all)
    if (movement.status === undefined)
      movement.balance = balance += movement.isIn ? movement.cents : -movement.cents;

  const locale = pick(['en-US', 'en-IN', 'de-DE', 'fr-FR']);
  const useGrouping = maybe();
  const figure = (cents: number) =>
    (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2, useGrouping });
  const narrate = pick([
    (reference: string) => `UPI/${reference}/ASHA RAO/asha@ok`,
    (reference: string) => `BY IMPS${reference}/9800000000, thanks`,
    (reference: string) => `MMT-0000${reference}-DEV`,
    (reference: string) => `Ref:${reference}ASHA`,
  ]);
  const [inWord, outWord] = pick([
    ['CR', 'DR'],
    ['Credit', 'Debit'],
    ['in', 'out'],
    ['Crédit', 'Débit'],
  ]);
  const [credit, debit] = pick([
    ['Credit', 'Debit'],
    ['Deposit Amt.', 'Withdrawal Amt.'],
    ['Paid in', 'Paid out'],
    ['Amount (Cr)', 'Amount (Dr)'],
    ['Haber', 'Debe'],
  ]);
  const negative = pick([
    (text: string) => `-${text}`,
    (text: string) => `(${text})`,
    (text: string) => `${text}-`,
    (text: string) => `−${text}`,
  ]);
  const suffix = pick([
    (side: string) => ` ${side}`,
    (side: string) => ` (${side})`,
    (side: string) => `${side}.`,
  ]);
  const [blank, good] = [pick(['', ' ', '-', '0.00']), pick(['SUCCESS', 'Completed', 'Settled'])];
  const amount = pick(['Amount', 'Transaction Amount', 'Montant', 'Amount (INR)']);

  type Column = [string, (movement: Movement) => string];
  const money: Record<typeof style, Column[]> = {
    columns: [
      [credit!, ({ isIn, cents }) => (isIn ? figure(cents) : blank)],
      [debit!, ({ isIn, cents }) => (isIn ? blank : figure(cents))],
    ],
    signs: [[amount, ({ isIn, cents }) => (isIn ? figure(cents) : negative(figure(cents)))]],
    direction: [
      [amount, ({ cents }) => figure(cents)],
      [pick(['Dr/Cr', 'Type', 'Flag', 'X1']), ({ isIn }) => (isIn ? inWord! : outWord!)],
    ],
    suffix: [[amount, ({ isIn, cents }) => figure(cents) + suffix(isIn ? 'Cr' : 'Dr')]],
    balance: [[amount, ({ cents }) => figure(cents)]],
  };
  const optional: [boolean, Column][] = [
    [hasStatus, [pick(['Status', 'State', 'Outcome', 'Remarks']), ({ status }) => status ?? good]],
    [hasCurrency, [pick(['Currency', 'Ccy', 'Unit']), ({ currency }) => currency ?? 'INR']],
    [
      hasBalance,
      [
        pick(['Balance', 'Closing Balance', 'Solde']),
        (each) => (each.balance === undefined ? '' : figure(each.balance)),
      ],
    ],
    [maybe(), ['Transaction Type', () => pick(['UPI', 'IMPS', 'TRANSFER'])]],
    [maybe(), ['Branch', () => '1001']],
  ];
  const columns = shuffled<Column>([
    ['Date', (movement) => `${String(all.indexOf(movement) + 1).padStart(2, '0')}/06/2030`],
    [
      pick(['Narration', 'Details', 'Info']),
      ({ reference, label = '' }) => `${label} ${reference && narrate(reference)}`.trim(),
    ],
    ...money[style],
    ...optional.flatMap(([isThere, column]) => (isThere ? [column] : [])),
  ]);
  const rows = [
    ...(maybe() ? [['Example Bank Ltd'], ['Account number', '00123456789'], []] : []),
    columns.map(([heading]) => heading),
    ...(maybe() ? all : all.toReversed()).map((movement) => columns.map(([, cell]) => cell(movement))),
    ...(maybe() ? [[], ['End of statement']] : []),
  ];

  const delimiter = pick([',', ';', '\t', '|']);
  const quoted = (cell: string) => (cell.includes(delimiter) ? `"${cell}"` : cell);
  const text = rows.map((cells) => cells.map(quoted).join(delimiter)).join(pick(['\n', '\r\n']));
  const file = pick([
    () => Buffer.from(text),
    () => Buffer.from(`\ufeff${text}`, 'utf16le'),
    () => workbookOf({ June: rows }),
    () =>
      Buffer.from(
        `<table>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}`).join('')}`).join('')}</table>`,
      ),
  ])();
  return { file, text, plain, lineCount: rows.filter((cells) => cells.length > 0).length };
}
