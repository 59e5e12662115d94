import type { BankLayout } from '@pavilion/contract/cashier';
import type { Row } from '../files/rows';
import type { Cell, CellsOf } from './columns';
import { isBlank } from './figures';
import { asSentence, type BankLine, type Evidence } from './line';
import { explainedBy, narratesDebit, plainSide, standingOf, typedSide, warningIn } from './words';

type Said = Pick<BankLine, 'evidence' | 'failure' | 'doubt'>;

const NO = /^(0+([.,]0+)?|no?|false|none|non)$/i;
/** What a customer cashes out, a wallet's agent receives. */
const CASH_OUT = /^cash[ _-]?out$/i;
const GOOD_FLAG = /success|confirmed|completed|settled|cleared/i;

/** Remembers each answer, since a column repeats a few values thousands of times. */
function remembered<Answer>(answerFor: (value: string) => Answer): (value: string) => Answer {
  const answers = new Map<string, Answer>();
  return (value) => {
    if (!answers.has(value)) answers.set(value, answerFor(value));
    return answers.get(value) as Answer;
  };
}

/**
 * What a row's words say of its direction and whether it went through. Only a direction column can say that money
 * came in, but any column can say that it did not, whatever it is called or was taken for.
 */
export function wordReader(
  cellsOf: CellsOf,
  layout: BankLayout,
  samples: readonly Row[],
): (row: Row) => Said {
  const explained = explainedBy(layout);
  const signColumns = new Set(samples.map(({ cells }) => cells.indexOf('+')));
  const [sideOfType, sideOfAny] = [remembered(typedSide), remembered(plainSide)];
  const [standing, warning] = [remembered(standingOf), remembered(warningIn)];
  const warningInHeading = remembered((heading) => warningIn(heading.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')));

  function evidenceIn(cell: Cell): Evidence[] {
    const { role, value } = cell;
    // A dash is a minus only in a column that has pluses. Elsewhere it marks an empty cell.
    if (value === '-' && !signColumns.has(cell.column)) return [];
    const meaning = explained(value);
    const byStaff = meaning === 'in' || meaning === 'out' ? meaning : undefined;
    const side = role === 'direction' ? (sideOfType(value) ?? byStaff) : undefined;
    if (side) return [{ side, source: 'direction', says: cell.says() }];
    const isOut = role !== 'balanceSign' && (sideOfAny(value) === 'out' || narratesDebit(value));
    return isOut ? [{ side: 'out', source: 'narration', says: cell.says() }] : [];
  }

  function standingIn(cell: Cell): Omit<Said, 'evidence'> {
    const { role, heading, value } = cell;
    if (role === 'status') {
      const meaning = standing(value) ?? explained(value);
      if (meaning === 'settled') return {};
      if (meaning === 'failed') return { failure: `It did not go through: ${cell.says()}.` };
      if (value === '') return { doubt: 'It has no status.' };
      return { doubt: `It is not known to have gone through: ${cell.says()}.` };
    }
    if (isBlank(value)) return {};
    // Such a column as `Refunded` or `isError` speaks by being filled in.
    const isFlagged = NO.test(value)
      ? GOOD_FLAG.test(heading) && role !== 'fee'
      : warningInHeading(heading) && standing(value) !== 'settled';
    if (isFlagged) return { doubt: asSentence(cell.says()) };
    const word = /\p{L}{3}/u.test(value) ? warning(value) : undefined;
    return word ? { doubt: `Its text says "${word}".` } : {};
  }

  return (row) => {
    const cells = cellsOf(row);
    const isCredited = cells.some(({ role, value }) => role === 'credit' && /[1-9১-৯]/.test(value));
    const standings = cells.map(standingIn);
    return {
      evidence: cells
        .filter(({ value }) => value !== '' && !(isCredited && CASH_OUT.test(value)))
        .flatMap(evidenceIn),
      failure: standings.find(({ failure }) => failure)?.failure,
      doubt: standings.find(({ doubt }) => doubt)?.doubt,
    };
  };
}
