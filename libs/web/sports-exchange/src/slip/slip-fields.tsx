import { useFormat } from '@pavilion/app-kit';
import { AmountField, type AmountFieldProps, Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { quoteText } from '../bets/bet-text';
import styles from './entry.module.css';
import { MAX_TYPED_LENGTH, OddsField } from './odds-field';
import { type Draft, isLocked } from './slip-state';
import type { EntrySummary } from './slip-summary';
import { useStakeButtons } from './use-stake-buttons';

export interface SlipFieldsProps {
  summary: EntrySummary;
  /** The element that says why the bet is blocked. */
  messageId: string;
  hideLabels: boolean;
  onEdit(change: Partial<Draft>): void;
}

export function SlipFields({ summary, messageId, hideLabels, onEdit }: SlipFieldsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const stakes = useStakeButtons();
  const { entry, blocked, offered } = summary;
  const readOnly = isLocked(entry.placing);

  function field(name: 'odds' | 'stake'): Omit<AmountFieldProps, 'label'> {
    const isTooMuch = blocked === 'insufficient_funds' || blocked === 'liability_limit';
    const isAtFault = blocked?.startsWith(name) || (name === 'stake' && isTooMuch);
    return {
      name,
      value: entry[name],
      readOnly,
      hideLabel: hideLabels,
      placeholder: hideLabels ? t(`figure.${name}`) : undefined,
      onValueChange: (text) => onEdit({ [name]: text }),
      'aria-invalid': (isAtFault && entry[name] !== '') || undefined,
      'aria-describedby': isAtFault ? messageId : undefined,
    };
  }

  return (
    <>
      <div className={styles.fields}>
        {entry.quote ? (
          <dl className={styles.quote} data-changed={offered ? true : undefined}>
            <dt className={hideLabels ? 'visually-hidden' : undefined}>
              {entry.quote.line ? t('figure.lineAndRate') : t('figure.rate')}
            </dt>
            <dd>{quoteText(t, format, offered ?? entry.quote)}</dd>
          </dl>
        ) : (
          <OddsField {...field('odds')} />
        )}
        <AmountField
          {...field('stake')}
          label={t('figure.stake')}
          maxLength={MAX_TYPED_LENGTH}
          enterKeyHint="send"
        />
      </div>
      <div className={styles.stakes} role="group" aria-label={t('slip.stakes')}>
        {stakes.map((stake, index) => (
          <Button
            key={index}
            variant="secondary"
            size="sm"
            disabled={readOnly}
            onClick={() => onEdit({ stake: String(stake) })}
          >
            {format.number(stake)}
          </Button>
        ))}
      </div>
    </>
  );
}
