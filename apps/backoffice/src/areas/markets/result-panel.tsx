import type { StaffMarket } from '@pavilion/contract/betting';
import type { MarketResult } from '@pavilion/contract/matches';
import { Checkbox, Notice, Segmented, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { array, object, type Schema, string } from 'yup';
import { confirmDone, figureOf, FormPanel, givenReason, reasonText, usePost, useRecordForm } from '../../kit';
import { HouseBookView } from './house-book';
import styles from './markets.module.css';
import { typedRuns } from './typed-figures';
import { poolName, resultInWords } from './wording';

interface Typed {
  outcome: 'result' | 'void';
  winners: string[];
  runs: string;
  reason: string;
}

const BLANK: Typed = { outcome: 'result', winners: [], runs: '', reason: '' };
const OUTCOMES = [
  { value: 'result', label: 'Give a result' },
  { value: 'void', label: 'Void' },
] as const;

function schemaFor({ kind, result }: StaffMarket): Schema {
  return object({
    ...(kind === 'fancy'
      ? {
          runs: string().when('outcome', {
            is: 'result',
            then: () => typedRuns.trim().required('Give the runs.'),
          }),
        }
      : {
          winners: array().when('outcome', { is: 'result', then: (list) => list.min(1, 'Tick the winner.') }),
        }),
    reason: result ? givenReason : reasonText,
  });
}

function resultOf({ kind }: StaffMarket, { outcome, winners, runs }: Typed): MarketResult | null {
  if (outcome === 'void') return { void: true };
  if (kind !== 'fancy') return winners.length > 0 ? { winners: winners.map(Number) } : null;
  const figure = figureOf(runs);
  return figure === undefined ? null : { runs: figure };
}

interface ResultPanelProps {
  /** As it was when the panel opened, so that a settlement never turns into a resettlement. */
  market: StaffMarket;
  /** Its result as last read. */
  latest: StaffMarket['result'] | undefined;
  onClose: () => void;
}

/** Settles a market, or resettles one that has a result. */
export function ResultPanel({ market, latest, onClose }: ResultPanelProps): ReactElement {
  const [settle, resettle] = [usePost('/admin/markets/:id/settle'), usePost('/admin/markets/:id/resettle')];
  const verb = market.result ? 'Resettle' : 'Settle';
  const form = useRecordForm({
    record: { result: market.result },
    valuesOf: () => BLANK,
    schema: schemaFor(market),
    async onSubmit(typed, seen) {
      const [params, result, reason] = [
        { id: market.marketId },
        resultOf(market, typed),
        typed.reason.trim(),
      ];
      if (seen.result) await resettle({ params, body: { ...result, reason, seen: { result: seen.result } } });
      else await settle({ params, body: { ...result, reason: reason || undefined } });
      confirmDone(market.result ? 'Market resettled' : 'Market settled');
      onClose();
    },
  });
  const resultNow = latest ?? form.seen.result;
  const chosen = resultOf(market, form.values);
  const isVoid = form.values.outcome === 'void';
  const noWinner = form.field('winners').error;
  return (
    <FormPanel
      title={`${verb} ${market.name}`}
      description={
        resultNow
          ? `Its result now: ${resultInWords(market, resultNow)}.`
          : 'Players are paid at once, and what is unmatched lapses.'
      }
      onClose={onClose}
      form={form}
      meaning={JSON.stringify(resultNow)}
      danger={Boolean(market.result)}
      submitLabel={chosen ? `${verb}: ${resultInWords(market, chosen)}` : verb}
    >
      {market.result && (
        <Notice tone="warning">
          What players were paid is taken back, and they are told. One who has spent it is left in debt.
        </Notice>
      )}
      <Segmented block label="Outcome" options={OUTCOMES} {...form.choice('outcome')} />
      {!isVoid && market.kind === 'fancy' && (
        <TextField label="Runs" required inputMode="numeric" autoComplete="off" {...form.field('runs')} />
      )}
      {!isVoid && market.kind !== 'fancy' && (
        <fieldset className={styles.group}>
          <legend>Winner, or several for a dead heat</legend>
          {market.runners.map(({ selectionId, name, removed }) => (
            <Checkbox
              key={selectionId}
              label={name}
              disabled={removed}
              {...form.getFieldProps({ name: 'winners', type: 'checkbox', value: String(selectionId) })}
            />
          ))}
          {noWinner && <Notice tone="negative">{noWinner}</Notice>}
        </fieldset>
      )}
      {market.books.map((book) => (
        <HouseBookView key={poolName(book)} book={book} />
      ))}
      <TextField
        label="Reason"
        required={Boolean(market.result)}
        hint="It goes in the staff log."
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormPanel>
  );
}
