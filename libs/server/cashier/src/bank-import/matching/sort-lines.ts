import type { BankImport, QueuedPayment, UnproposedBankLine } from '@pavilion/contract/cashier';
import { type ExactSum, exactToDecimal } from '@pavilion/money/payments';
import { exactSumOf } from '../../requests/views';
import type { RequestRow } from '../../tables';
import type { ChosenLayout } from '../layout/choose-layout';
import type { BankLine, Evidence } from '../lines/line';
import { isRounded } from '../lines/references';
import type { Judged } from './second-thoughts';

type Lists = Omit<BankImport, 'reading'>;
type Verdict =
  | { list: 'questions' | 'unmatched' | 'passedOver'; why: string }
  | { list: 'matches'; why: string; deposit: RequestRow; caution: string | undefined };

export interface Sorting {
  readonly chosen: ChosenLayout;
  /** Why a credit may not have stayed. */
  whyDoubt(line: BankLine, deposit: RequestRow): string | undefined;
  /** Why a line under a credited reference of ours needs nothing more. Each line is asked about once. */
  whyCredited(line: BankLine, depositId: number): string | undefined;
  show(deposit: RequestRow): QueuedPayment;
}

const MAX_SHOWN_CHARACTERS = 300;
const CREDIT_IT = 'Open the deposit to credit what arrived.';

const question = (why: string): Verdict => ({ list: 'questions', why });

/** Another export can look just like the one that a layout was saved for. */
function cautionForLayout(
  { source, table }: ChosenLayout,
  evidence: readonly Evidence[],
): string | undefined {
  if (source !== 'saved') return undefined;
  if (evidence.every((each) => each.source === 'staff'))
    return 'Only the saved layout says that this money came in. See that this is the export of money received.';
  if (table.header || evidence.some((each) => each.source !== 'column')) return undefined;
  return 'The file has no headings. See that it comes from the bank of the saved layout.';
}

function verdictOn(
  { line, arrival, deposits: [deposit, another] }: Judged,
  { chosen, whyDoubt, whyCredited }: Sorting,
): Verdict {
  const isBody = line.row.line > (chosen.table.header?.line ?? 0);
  if (chosen.source === 'unknown' && isBody) return question('Say what the columns are first.');
  if (arrival.kind === 'unclear') return question(arrival.why);
  // Staff would otherwise decline a deposit that the file does mention.
  const isSetAside = arrival.kind === 'foreign' || (arrival.kind === 'note' && line.amount !== 0n);
  if (deposit?.status === 'pending' && isSetAside) return question(arrival.why);
  if (arrival.kind !== 'in') return { list: 'passedOver', why: arrival.why };

  if (!deposit) {
    const rounded = line.texts.find(isRounded);
    if (rounded)
      return question(`A spreadsheet rounded the reference to ${rounded}. Use the bank's own file.`);
    return { list: 'unmatched', why: 'No deposit has a reference that is in this line.' };
  }
  if (another) return question(`It names two deposits, #${deposit.id} and #${another.id}.`);
  const doubt = whyDoubt(line, deposit);
  if (deposit.own_method && deposit.status === 'approved') {
    const why = whyCredited(line, deposit.id);
    if (why) return { list: 'unmatched', why };
    return question(
      `This is a further payment under the reference of deposit #${deposit.id}. ${doubt ?? CREDIT_IT}`,
    );
  }
  if (deposit.own_method && deposit.status !== 'pending')
    return question(`Deposit #${deposit.id} is ${deposit.status}, yet its money came. ${doubt ?? CREDIT_IT}`);
  if (deposit.status !== 'pending')
    return { list: 'unmatched', why: `Deposit #${deposit.id} is already ${deposit.status}.` };
  const claimed = exactSumOf(deposit);
  if (line.amount !== claimed) {
    const claim = `Deposit #${deposit.id} claims ${exactToDecimal(claimed)} ${deposit.gateway_currency}.`;
    return question(deposit.own_method ? `${claim} ${doubt ?? CREDIT_IT}` : claim);
  }
  const { saved, source } = chosen;
  if (source === 'saved' && saved?.brandId && saved.brandId !== deposit.brand_id)
    return question(
      `The layout "${saved.name}" was saved for another brand. Choose this deposit's brand in the top bar.`,
    );

  if (doubt) return question(doubt);
  const caution = arrival.caution ?? cautionForLayout(chosen, arrival.evidence);
  return { list: 'matches', why: arrival.why, deposit, caution };
}

/** Puts each line in exactly one list, with its reason. */
export function sortLines(all: readonly Judged[], sorting: Sorting): Lists {
  const lists: Lists = { matches: [], questions: [], unmatched: [], passedOver: [] };
  const matchedOn = new Map<RequestRow, number>();
  for (const judged of all) {
    const { row, date, texts, amount } = judged.line;
    const verdict = verdictOn(judged, sorting);
    const shown: Omit<UnproposedBankLine, 'depositId'> = {
      line: row.line,
      date: date.slice(0, MAX_SHOWN_CHARACTERS),
      text: (texts.length > 0 ? texts : row.cells.filter(Boolean)).join(' · ').slice(0, MAX_SHOWN_CHARACTERS),
      amount: amount === null ? null : Number(exactToDecimal(amount as ExactSum)),
      why: verdict.why,
    };
    if (verdict.list !== 'matches') {
      lists[verdict.list].push({ ...shown, depositId: judged.deposits[0]?.id ?? null });
      continue;
    }
    const { deposit, caution = null } = verdict;
    const earlier = matchedOn.get(deposit);
    if (earlier) {
      const why = `Line ${earlier} already matches deposit #${deposit.id}.`;
      lists.questions.push({ ...shown, why, depositId: deposit.id });
    } else {
      lists.matches.push({ ...shown, deposit: sorting.show(deposit), caution });
      matchedOn.set(deposit, row.line);
    }
  }
  return lists;
}
