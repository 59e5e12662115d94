import { useIsDesktop } from '@pavilion/app-kit';
import { SlipFrame } from '@pavilion/bet-slip';
import { type ReactNode, useId, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { OneClick, OneClickOff } from './one-click';
import styles from './slip.module.css';
import { SlipEntryView } from './slip-entry-view';
import { SlipFooter } from './slip-footer';
import { useDockFocus } from './use-dock-focus';
import { useSlip } from './use-slip';
import { useSlipForm } from './use-slip-form';

function Guide(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <div className={styles.guide}>
      <p>{t('slip.empty')}</p>
      <dl>
        {(['back', 'lay'] as const).map((side) => (
          <div key={side} data-side={side}>
            <dt>{t(`side.${side}`)}</dt>
            <dd>{t(`slip.guide.${side}`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The exchange's slip: each selection is a bet of its own, with its own odds, stake and receipt. */
export function Slip(): ReactNode {
  const slipId = useId();
  const form = useSlipForm();
  const { isOpen, dispatch } = useSlip();
  const card = useDockFocus();
  const { summaries, unplaced, control } = form;
  const messageIdOf = (entryId: string): string => `${slipId}-${entryId}`;

  // The prices that a closing sheet uncovers lie under the finger that closed it.
  const isSheetUp = !useIsDesktop() && isOpen;
  useLayoutEffect(() => {
    if (isSheetUp) return () => dispatch({ type: 'sheetLeft', at: Date.now() });
    return undefined;
  }, [isSheetUp, dispatch]);

  return (
    <SlipFrame
      count={summaries.length}
      footer={<SlipFooter form={form} messageIdOf={messageIdOf} />}
      onSubmit={control.submit}
      onClose={() => dispatch({ type: 'closed' })}
      dock={{
        ref: card,
        empty: <Guide />,
        onClear: () => dispatch({ type: 'cleared' }),
        below: <OneClick className={styles.dockedOneClick} />,
      }}
      sheet={{
        isOpen,
        waiting: unplaced.length,
        onOpen: () => dispatch({ type: 'opened' }),
        above: <OneClickOff />,
      }}
    >
      {summaries.map((summary) => (
        <SlipEntryView
          key={summary.entry.id}
          summary={summary}
          messageId={messageIdOf(summary.entry.id)}
          isAlone={summaries.length === 1}
        />
      ))}
    </SlipFrame>
  );
}
