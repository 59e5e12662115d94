import { useOddsText } from '@pavilion/app-kit';
import { isLocked, SlipFrame } from '@pavilion/bet-slip';
import { EmptyState } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Receipt } from './receipt';
import { SlipEditor } from './slip-editor';
import { SlipFooter } from './slip-footer';
import { useSlipForm } from './use-slip-form';

/** The sportsbook's slip: its selections share one stake, and go together as singles or an accumulator. */
export function Slip(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const oddsText = useOddsText();
  const messageId = useId();
  const form = useSlipForm();
  const { state, summary, control, send } = form;
  const { placing, choices, isOpen } = state;
  const clear = (): void => send({ type: 'cleared' });

  return (
    <SlipFrame
      count={choices.length}
      footer={<SlipFooter form={form} messageId={messageId} />}
      onSubmit={control.submit}
      onClose={placing.step === 'done' ? clear : () => send({ type: 'shown', isOpen: false })}
      dock={{
        empty: <EmptyState icon={<Ticket />} title={t('slip.empty')} description={t('slip.emptyHint')} />,
        onClear: isLocked(placing) ? undefined : clear,
      }}
      sheet={{
        isOpen,
        waiting: choices.length,
        onOpen: () => send({ type: 'shown', isOpen: true }),
        odds: summary.slip.bets.length === 1 ? oddsText(summary.odds) : undefined,
      }}
    >
      {placing.step === 'done' ? (
        <Receipt placed={placing.data} />
      ) : (
        <SlipEditor form={form} messageId={messageId} />
      )}
    </SlipFrame>
  );
}
