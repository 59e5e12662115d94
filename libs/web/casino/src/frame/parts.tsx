import { useFormat } from '@pavilion/app-kit';
import type { CasinoRound } from '@pavilion/contract/casino';
import { CENT, parseTypedAmount } from '@pavilion/money';
import { type AmountField, SelectField } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMultiple } from './multiple';
import { typedFigure } from './use-stake';
import styles from './parts.module.css';

const RECENT_ROUNDS = 8;

/** The rounds shown since the game was opened, newest first. */
export function useShownRounds<View>(
  kept = RECENT_ROUNDS,
): [CasinoRound<View>[], (round: CasinoRound<View>) => void] {
  const [rounds, setRounds] = useState<CasinoRound<View>[]>([]);
  return [rounds, (round) => setRounds((before) => [round, ...before].slice(0, kept))];
}

export function Recent<View>({
  rounds,
  label,
}: {
  rounds: CasinoRound<View>[];
  label: (round: CasinoRound<View>) => string;
}): ReactElement {
  return (
    <div className={styles.recent} aria-hidden>
      {rounds.map((round) => (
        <span key={round.roundId} className={clsx(round.payout > round.stake && styles.won)}>
          {label(round)}
        </span>
      ))}
    </div>
  );
}

export function Figures({
  figures,
}: {
  figures: readonly (readonly [label: string, value: ReactNode])[];
}): ReactElement {
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Target {
  /** For its `AmountField`. */
  field: Pick<ComponentProps<typeof AmountField>, 'label' | 'value' | 'onValueChange' | 'error'>;
  /** In hundredths. Null while what is typed is not within the range. */
  value: number | null;
  set: (hundredths: number) => void;
}

/** A typed figure with two decimals. */
export function useTarget(initial: number, { min, max }: { min: number; max: number }): Target {
  const { t } = useTranslation('casino');
  const { locale } = useFormat();
  const { figure } = useMultiple();
  const [text, setText] = useState(() => typedFigure(initial / 100, locale));
  const typed = parseTypedAmount(text.replace(/[x×]\s*$/i, ''), locale);
  const hundredths = typed.ok ? Number(typed.amount / CENT) : NaN;
  const value = hundredths >= min && hundredths <= max ? hundredths : null;
  const problem = typed.ok
    ? t('bet.range', { min: figure(min), max: figure(max) })
    : t(`typed.${typed.reason}`);
  return {
    field: { label: t('bet.target'), value: text, onValueChange: setText, error: value === null && problem },
    value,
    set: (next) => setText(typedFigure(next / 100, locale)),
  };
}

interface CountFieldProps {
  label: string;
  range: { min: number; max: number };
  value: number;
  onChange: (value: number) => void;
  disabled?: boolean;
}

export function CountField({ range: { min, max }, onChange, ...field }: CountFieldProps): ReactElement {
  const counts = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  const options = counts.map((value) => ({ value, label: value }));
  return (
    <SelectField {...field} options={options} onChange={(event) => onChange(Number(event.target.value))} />
  );
}
