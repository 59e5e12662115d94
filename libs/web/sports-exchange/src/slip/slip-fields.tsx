import { useFormat } from '@pavilion/app-kit';
import { Figures, isLocked, isStakeMistake, StakeField } from '@pavilion/bet-slip';
import { roundToCent } from '@pavilion/money';
import { liabilityOf, oppositeSide } from '@pavilion/odds';
import type { AmountFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { quoteText } from '../bets/bet-text';
import type { BetTerms } from './bet-terms';
import styles from './entry.module.css';
import { OddsField } from './odds-field';
import type { Terms } from './entries';
import type { EntrySummary } from './slip-summary';

interface SlipFieldsProps {
  summary: EntrySummary;
  /** The element that says why the bet is blocked. */
  messageId: string;
  hideLabels: boolean;
  onEdit(change: Partial<Terms>): void;
}

/** An entry's odds or quote and its stake, and the most that it can lose, and win before commission. */
export function SlipFields({ summary, messageId, hideLabels, onEdit }: SlipFieldsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const { entry, terms, blocked, offered } = summary;

  function field(name: 'odds' | 'stake'): Omit<AmountFieldProps, 'label'> {
    const isAtFault =
      name === 'odds' ? blocked?.startsWith(name) : isStakeMistake(blocked) || blocked === 'liability_limit';
    return {
      name,
      value: entry[name],
      readOnly: isLocked(entry.placing),
      hideLabel: hideLabels,
      placeholder: hideLabels ? t(`figure.${name}`) : undefined,
      onValueChange: (text) => onEdit({ [name]: text }),
      'aria-invalid': (isAtFault && entry[name] !== '') || undefined,
      'aria-describedby': isAtFault ? messageId : undefined,
    };
  }

  const price = entry.quote ? (
    <dl className={styles.quote} data-changed={offered ? true : undefined}>
      <dt className={hideLabels ? 'visually-hidden' : undefined}>
        {entry.quote.line ? t('figure.lineAndRate') : t('figure.rate')}
      </dt>
      <dd>{quoteText(t, format, offered ?? entry.quote)}</dd>
    </dl>
  ) : (
    <OddsField {...field('odds')} />
  );
  const loss = (of: BetTerms | null): string => (of ? format.money(roundToCent(liabilityOf(of))) : '–');

  return (
    <>
      <StakeField {...field('stake')} label={t('figure.stake')} price={price} />
      <Figures
        look="inline"
        figures={[
          { label: t('figure.liability'), value: loss(terms) },
          { label: t('figure.profit'), value: loss(terms && { ...terms, side: oppositeSide(terms.side) }) },
        ]}
      />
    </>
  );
}
