import { useFormat } from '@pavilion/app-kit';
import { roundToCent, sum, ZERO } from '@pavilion/money';
import { liabilityOf } from '@pavilion/odds';
import { Button, buttonClass } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { FANCY_SIDES } from '../prices/fancy-cells';
import styles from './slip.module.css';
import { useSlipStore } from './use-slip';
import type { SlipForm } from './use-slip-form';

export interface SlipSubmitProps {
  formId: string;
  form: SlipForm;
  /** Stands beside the button. */
  children?: ReactNode;
}

/** The slip's one button, which always does the next thing. */
export function SlipSubmit({ formId, form, children }: SlipSubmitProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const { dispatch } = useSlipStore();
  const { unplaced, ready, action, isBusy } = form;
  const only = unplaced.length === 1 ? unplaced[0]?.entry : undefined;
  const liability = sum(ready.map(({ terms }) => (terms ? liabilityOf(terms) : ZERO)));

  function label(): string {
    if (action !== 'place') return t(`slip.submit.${action}`);
    if (only)
      return t(
        `slip.submit.${only.selection.runner ? only.selection.side : FANCY_SIDES[only.selection.side]}`,
      );
    const isSome = ready.length > 0 && ready.length < unplaced.length;
    const counts = { ready: ready.length, total: unplaced.length };
    return isSome ? t('slip.submit.some', counts) : t('slip.submit.all', counts);
  }

  function button(): ReactNode {
    if (action === 'checkBets') {
      const dropUnconfirmed = (): void =>
        ready.forEach(({ entry }) => dispatch({ type: 'removed', id: entry.id }));
      return (
        <Link
          className={buttonClass({ variant: 'secondary', size: 'lg' })}
          to="/mybets"
          onClick={dropUnconfirmed}
        >
          {label()}
        </Link>
      );
    }
    const isBlocked = action === 'place' && ready.length === 0;
    // One element throughout, and never `disabled`: either would drop the keyboard's focus.
    return (
      <Button
        className={styles.submit}
        data-action={action}
        size="lg"
        busy={isBusy}
        {...(action === 'done'
          ? { variant: 'secondary', onClick: () => dispatch({ type: 'cleared' }) }
          : {
              variant: action === 'place' && only ? only.selection.side : 'primary',
              type: 'submit',
              form: formId,
            })}
        {...(isBlocked && {
          'aria-disabled': true,
          'aria-describedby': unplaced.map(({ entry }) => `${formId}-${entry.id}`).join(' '),
        })}
      >
        {label()}
      </Button>
    );
  }

  return (
    <div className={styles.footer}>
      {unplaced.length > 1 && (
        <dl className={styles.total}>
          <dt>{t('figure.totalLiability')}</dt>
          <dd>{format.money(roundToCent(liability))}</dd>
        </dl>
      )}
      {children}
      {button()}
    </div>
  );
}
