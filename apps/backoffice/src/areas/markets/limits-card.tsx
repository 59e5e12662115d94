import type { StaffMatch } from '@pavilion/contract/betting';
import { MARKET_KINDS, type MarketKind } from '@pavilion/contract/matches';
import { Card, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  Facts,
  FieldRow,
  figureOf,
  formatMoney,
  FormPanel,
  PanelButton,
  usePost,
  useRecordForm,
} from '../../kit';
import styles from './markets.module.css';
import { typedFrom, typedLimit } from './typed-figures';
import { KIND_NAMES } from './wording';

const FIGURE = { inputMode: 'decimal', autoComplete: 'off' } as const;

const byKind = <Value,>(valueOf: (kind: MarketKind) => Value): Record<MarketKind, Value> => ({
  match_odds: valueOf('match_odds'),
  bookmaker: valueOf('bookmaker'),
  fancy: valueOf('fancy'),
});

const range = object({
  min: typedLimit,
  max: typedLimit.test(
    'order',
    'It is below the minimum.',
    (max, { parent }) => (figureOf(max) ?? Infinity) >= (figureOf((parent as { min?: string }).min) ?? 0),
  ),
});
const schema = object({
  stakes: object(byKind(() => range)),
  maxLiability: typedLimit,
  houseLiabilityCap: typedLimit,
});

function LimitsPanel({ match, onClose }: { match: StaffMatch; onClose: () => void }): ReactElement {
  const save = usePost('/admin/matches/:id/limits');
  const form = useRecordForm({
    record: { limits: match.limits },
    valuesOf: ({ limits }) => ({
      stakes: byKind((kind) => ({
        min: typedFrom(limits.stakes?.[kind]?.min),
        max: typedFrom(limits.stakes?.[kind]?.max),
      })),
      maxLiability: typedFrom(limits.maxLiability),
      houseLiabilityCap: typedFrom(limits.houseLiabilityCap),
    }),
    schema,
    async onSubmit(typed, seen) {
      const stakes = byKind((kind) => ({
        min: figureOf(typed.stakes[kind].min),
        max: figureOf(typed.stakes[kind].max),
      }));
      await save({
        params: { id: match.gameId },
        body: {
          seen,
          stakes,
          maxLiability: figureOf(typed.maxLiability),
          houseLiabilityCap: figureOf(typed.houseLiabilityCap),
        },
      });
      confirmDone('Limits saved');
      onClose();
    },
  });
  return (
    <FormPanel
      title="Limits"
      description="They apply to new bets, in units of each currency. A brand's own stake limits still bind."
      onClose={onClose}
      form={form}
      submitLabel="Save limits"
    >
      {MARKET_KINDS.map((kind) => (
        <fieldset key={kind} className={styles.group}>
          <legend>{KIND_NAMES[kind]} stake</legend>
          <FieldRow>
            <TextField label="Minimum" {...FIGURE} {...form.field(`stakes.${kind}.min`)} />
            <TextField label="Maximum" {...FIGURE} {...form.field(`stakes.${kind}.max`)} />
          </FieldRow>
        </fieldset>
      ))}
      <TextField
        label="Most that a player can risk"
        hint="Over all of this match's markets. Empty is no limit."
        {...FIGURE}
        {...form.field('maxLiability')}
      />
      <TextField
        label="Most that the house can lose"
        hint={`In each market. Empty is ${formatMoney(match.usualHouseLiabilityCap)}.`}
        {...FIGURE}
        {...form.field('houseLiabilityCap')}
      />
    </FormPanel>
  );
}

function rangeInWords({ min, max }: { min?: number; max?: number } = {}): string {
  if (max === undefined) return min === undefined ? "The brand's limits" : `From ${formatMoney(min)}`;
  return min === undefined ? `Up to ${formatMoney(max)}` : `${formatMoney(min)} to ${formatMoney(max)}`;
}

export function LimitsCard({ match, canChange }: { match: StaffMatch; canChange: boolean }): ReactElement {
  const { stakes, maxLiability, houseLiabilityCap = match.usualHouseLiabilityCap } = match.limits;
  const edit = (
    <PanelButton
      size="sm"
      variant="secondary"
      panel={(close) => <LimitsPanel match={match} onClose={close} />}
    >
      Change limits
    </PanelButton>
  );
  return (
    <Card title="Limits" action={canChange && edit}>
      <Facts
        facts={{
          ...Object.fromEntries(
            MARKET_KINDS.map((kind) => [`${KIND_NAMES[kind]} stake`, rangeInWords(stakes?.[kind])]),
          ),
          'Risk per player': maxLiability === undefined ? 'No limit' : formatMoney(maxLiability),
          'House cap per market': formatMoney(houseLiabilityCap),
        }}
      />
    </Card>
  );
}
