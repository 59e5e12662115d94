import { useIsDesktop, useOddsText } from '@pavilion/app-kit';
import { selectAuthModal, useAppSelector } from '@pavilion/session';
import { Badge, BottomSheet, Button, Card, EmptyState } from '@pavilion/ui-kit';
import { ChevronUp, Ticket } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Receipt } from './receipt';
import { isLocked } from './slip-state';
import styles from './slip.module.css';
import { SlipEditor } from './slip-editor';
import { SlipFooter } from './slip-footer';
import { useSlipForm } from './use-slip-form';

/** Docked on a desktop. On a phone it waits as a bar above the navigation, so that more can be picked, and opens as a sheet. */
export function Slip(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const formId = useId();
  const form = useSlipForm();
  const isDesktop = useIsDesktop();
  const isLoggingIn = useAppSelector(selectAuthModal) !== null;
  const { state, summary, send } = form;
  const { placing } = state;
  const count = state.choices.length;

  const content =
    placing.step === 'placed' ? (
      <Receipt placed={placing.bets} at={placing.at} />
    ) : (
      <SlipEditor id={formId} form={form} />
    );
  const footer = <SlipFooter formId={formId} form={form} />;

  if (isDesktop) {
    const canClear = count > 0 && placing.step !== 'placed' && !isLocked(state);
    return (
      <Card
        flush
        title={t('slip.title')}
        action={
          canClear && (
            <Button variant="ghost" size="sm" onClick={() => send({ type: 'cleared' })}>
              {t('slip.clear')}
            </Button>
          )
        }
      >
        {count === 0 ? (
          <EmptyState icon={<Ticket />} title={t('slip.empty')} description={t('slip.emptyHint')} />
        ) : (
          <>
            <div className={styles.docked}>{content}</div>
            <div className={styles.dockedFooter}>{footer}</div>
          </>
        )}
      </Card>
    );
  }
  return (
    <>
      {count > 0 && (
        <button type="button" className={styles.bar} onClick={() => send({ type: 'shown', isOpen: true })}>
          <Badge className={styles.count}>{count}</Badge>
          <span>{t('slip.title')}</span>
          {summary.slip.bets.length === 1 && <strong>{oddsText(summary.odds)}</strong>}
          <ChevronUp size={18} aria-hidden />
        </button>
      )}
      <BottomSheet
        open={state.isOpen && count > 0 && !isLoggingIn}
        onClose={() =>
          send(placing.step === 'placed' ? { type: 'cleared' } : { type: 'shown', isOpen: false })
        }
        title={t('slip.title')}
        closeLabel={t('slip.close')}
        footer={footer}
      >
        {content}
      </BottomSheet>
    </>
  );
}
