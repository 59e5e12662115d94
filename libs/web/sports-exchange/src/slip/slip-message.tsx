import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPause } from './blocked-reason';
import styles from './entry.module.css';
import { RefusalText } from './refusal-text';
import type { EntrySummary } from './slip-summary';
import { useBlockedText } from './use-blocked-text';

/** The one line that says why a bet is blocked, refused or late. Its room is kept, so the button never moves. */
export function SlipMessage({ id, summary }: { id: string; summary: EntrySummary }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const blockedText = useBlockedText();
  const {
    blocked,
    entry: { placing },
  } = summary;

  function message(): [tone: 'hint' | 'wait' | 'fault', text: ReactNode] {
    if (placing.step === 'refused' && !blocked) {
      return [
        'fault',
        <>
          {t('slip.refused')} <RefusalText refusal={placing.refusal} />
        </>,
      ];
    }
    if (placing.step === 'slow') return ['wait', t('slip.slow')];
    if (placing.step === 'unconfirmed') return ['wait', t('notices.BET_UNCONFIRMED.message')];
    if (!blocked) return ['hint', ''];
    const text = blockedText(blocked, summary);
    const told = placing.step === 'refused' ? `${t('slip.refused')} ${text}` : text;
    return [blocked.endsWith('_empty') ? 'hint' : isPause(blocked) ? 'wait' : 'fault', told];
  }

  const [tone, text] = message();
  return (
    <p id={id} className={styles.message} data-tone={tone} role="status">
      <span>{text}</span>
    </p>
  );
}
