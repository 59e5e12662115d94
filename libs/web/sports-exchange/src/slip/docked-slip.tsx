import { Card, IconButton } from '@pavilion/ui-kit';
import { Trash2, X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { BetSlip } from './bet-slip';
import { OneClick } from './one-click';
import styles from './slip.module.css';
import { SlipSubmit } from './slip-submit';
import { useSlip, useSlipStore } from './use-slip';
import { useSlipForm } from './use-slip-form';

/** The slip beside the page. A pressed price sends the focus to its first empty field, and emptying the slip sends it back. */
export function DockedSlip(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const formId = useId();
  const form = useSlipForm(true);
  const { entries, latest } = useSlip();
  const { dispatch } = useSlipStore();
  const card = useRef<HTMLElement>(null);
  const opener = useRef<HTMLElement>(null);

  useEffect(() => {
    const entry = card.current?.querySelector(`[data-entry="${latest?.id}"]`);
    if (!entry) return;
    if (!card.current?.contains(document.activeElement))
      opener.current = document.activeElement as HTMLElement;
    const fields = [...entry.querySelectorAll<HTMLInputElement>('input[inputmode]')];
    (fields.find(({ value }) => value === '') ?? fields.at(-1))?.focus();
  }, [latest]);

  useEffect(() => {
    if (document.activeElement !== document.body) return;
    (card.current?.querySelector<HTMLElement>('input[name=stake]') ?? opener.current)?.focus({
      preventScroll: true,
    });
  }, [entries.length]);

  return (
    <Card
      ref={card}
      flush
      aria-label={t('slip.title')}
      title={t('slip.title')}
      action={
        entries.length > 0 && (
          <IconButton
            size="sm"
            label={t('slip.clear')}
            icon={entries.length > 1 ? <Trash2 /> : <X />}
            onClick={() => dispatch({ type: 'cleared' })}
          />
        )
      }
      onKeyDown={({ key }) => key === 'Escape' && dispatch({ type: 'closed' })}
    >
      {entries.length > 0 ? (
        <>
          <div className={styles.docked}>
            <BetSlip id={formId} form={form} inSheet={false} />
          </div>
          <div className={styles.dockedFooter}>
            <SlipSubmit formId={formId} form={form} />
          </div>
        </>
      ) : (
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
      )}
      <OneClick className={styles.dockedOneClick} />
    </Card>
  );
}
