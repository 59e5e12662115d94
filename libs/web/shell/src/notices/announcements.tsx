import { tryStorage } from '@pavilion/session';
import { IconButton } from '@pavilion/ui-kit';
import { ChevronDown, Info, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { announcementsQuery } from '../endpoints/site';
import { useStaffText } from '../use-staff-text';
import styles from './announcements.module.css';

const DISMISSED_KEY = 'dismissed_announcements';
const MAX_REMEMBERED = 50;

const readDismissed = (): string[] => tryStorage(() => localStorage.getItem(DISMISSED_KEY))?.split(',') ?? [];

function Announcement({ text, onClose }: { text?: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  const words = useRef<HTMLParagraphElement>(null);
  const [isLong, setLong] = useState(false);
  const [isWhole, setWhole] = useState(false);

  useLayoutEffect(() => {
    const element = words.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setLong(element.scrollHeight > element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [text]);

  return (
    <aside className={styles.strip} aria-label={t('announcement.label')}>
      <Info size={18} aria-hidden />
      <p ref={words} role="status" className={isWhole ? undefined : styles.twoLines}>
        {text}
      </p>
      {(isLong || isWhole) && (
        <IconButton
          label={t('announcement.whole')}
          icon={<ChevronDown />}
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        />
      )}
      <IconButton label={t('close')} icon={<X />} onClick={onClose} />
    </aside>
  );
}

/** Staff's announcements, one at a time, each until it is closed. */
export function Announcements(): ReactNode {
  const textOf = useStaffText();
  const { data = [] } = announcementsQuery.useQuery();
  const [dismissed, setDismissed] = useState(readDismissed);
  const shown = data.find(({ id, text }) => textOf(text) && !dismissed.includes(String(id)));
  if (!shown) return null;

  function dismiss(id: string): void {
    // Another tab may have closed others meanwhile.
    const ids = [...new Set([...readDismissed(), ...dismissed, id])].slice(-MAX_REMEMBERED);
    setDismissed(ids);
    tryStorage(() => localStorage.setItem(DISMISSED_KEY, ids.join()));
  }

  return <Announcement key={shown.id} text={textOf(shown.text)} onClose={() => dismiss(String(shown.id))} />;
}
