import { useFormat } from '@pavilion/app-kit';
import { selectAuthModal, useAppSelector } from '@pavilion/session';
import { BottomSheet, Button, IconButton } from '@pavilion/ui-kit';
import { ListPlus, ReceiptText, Zap } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { BetSlip } from './bet-slip';
import styles from './slip.module.css';
import { SlipSubmit } from './slip-submit';
import { useSlip, useSlipStore } from './use-slip';
import { useSlipForm } from './use-slip-form';

/** The slip on a phone. Put aside to pick more, it waits as a button above the navigation. */
export function SheetSlip(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const formId = useId();
  const form = useSlipForm(false);
  const { isOpen, oneClickStake } = useSlip();
  const { dispatch } = useSlipStore();
  const isLoggingIn = useAppSelector(selectAuthModal) !== null;
  const waiting = form.unplaced.length;

  return (
    <>
      <div className={styles.floating}>
        {oneClickStake !== null && (
          <Button
            className={styles.armed}
            variant="secondary"
            icon={<Zap />}
            onClick={() => dispatch({ type: 'oneClickSet', stake: null })}
          >
            {t('oneClick.turnOff', { stake: format.number(oneClickStake) })}
          </Button>
        )}
        {waiting > 0 && !isOpen && (
          <Button icon={<ReceiptText />} onClick={() => dispatch({ type: 'opened' })}>
            {t('slip.waiting', { total: waiting })}
          </Button>
        )}
      </div>
      <BottomSheet
        open={isOpen && form.summaries.length > 0 && !isLoggingIn}
        onClose={() => dispatch({ type: 'closed' })}
        title={t('slip.title')}
        closeLabel={t('slip.close')}
        footer={
          <SlipSubmit formId={formId} form={form}>
            {waiting > 0 && (
              <IconButton
                size="lg"
                variant="secondary"
                label={t('slip.addAnother')}
                icon={<ListPlus />}
                onClick={() => dispatch({ type: 'putAside' })}
              />
            )}
          </SlipSubmit>
        }
      >
        <BetSlip id={formId} form={form} inSheet />
      </BottomSheet>
    </>
  );
}
