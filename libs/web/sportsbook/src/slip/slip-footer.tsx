import { useErrorText, useFormat, useHasRoute, useOddsText } from '@pavilion/app-kit';
import { Button, Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import styles from './slip.module.css';
import type { SlipForm } from './use-slip-form';

function SlipMessage({ form: { state, summary } }: { form: SlipForm }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const errorText = useErrorText();
  const { placing } = state;
  const unlockAt = String(placing.step === 'refused' && placing.refusal.params?.unlockAt);
  const hasPage = useHasRoute(unlockAt.replace(/[?#].*/, ''));

  if (placing.step === 'unconfirmed') return <Notice tone="warning">{t('slip.unconfirmed')}</Notice>;
  if (placing.step === 'refused') {
    return (
      <Notice tone="negative">
        {errorText(placing.refusal)} {hasPage && <Link to={unlockAt}>{t('slip.unlock')}</Link>}
      </Notice>
    );
  }
  if (summary.blocked) return <Notice tone="warning">{t(`blocked.${summary.blocked}`)}</Notice>;
  const seconds = Math.max(...summary.lines.map(({ delayMs }) => delayMs)) / 1000;
  return seconds > 0 && <p className={styles.hint}>{t('slip.delay', { seconds })}</p>;
}

export function SlipFooter({ formId, form }: { formId: string; form: SlipForm }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const oddsText = useOddsText();
  const { state, summary, action, send } = form;

  if (state.placing.step === 'placed') {
    return (
      <div className={styles.after}>
        <Button variant="secondary" size="lg" onClick={() => send({ type: 'edited', change: {} })}>
          {t('receipt.reuse')}
        </Button>
        <Button size="lg" onClick={() => send({ type: 'cleared' })}>
          {t('receipt.done')}
        </Button>
      </div>
    );
  }
  return (
    <div className={styles.footer}>
      <SlipMessage form={form} />
      <dl className={styles.totals}>
        {summary.mode === 'accumulator' && (
          <div>
            <dt>{t('bet.odds')}</dt>
            <dd>{oddsText(summary.odds)}</dd>
          </div>
        )}
        <div>
          <dt>{t('slip.staked')}</dt>
          <dd>{format.money(summary.staked)}</dd>
        </div>
        <div>
          <dt>{t('bet.toReturn')}</dt>
          <dd>{format.money(summary.returns)}</dd>
        </div>
      </dl>
      <Button
        type="submit"
        form={formId}
        size="lg"
        block
        busy={state.placing.step === 'sending'}
        disabled={action === 'place' && Boolean(summary.blocked)}
      >
        {t(`action.${action}`, { count: summary.slip.bets.length })}
      </Button>
    </div>
  );
}
