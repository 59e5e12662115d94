import { tryStorage } from '@pavilion/session';
import { IconButton, Notice } from '@pavilion/ui-kit';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { announcementsQuery } from '../endpoints/site';
import { useStaffText } from '../use-staff-text';

const DISMISSED_KEY = 'dismissed_announcements';
const MAX_REMEMBERED = 50;

const readDismissed = (): string[] => tryStorage(() => localStorage.getItem(DISMISSED_KEY))?.split(',') ?? [];

/** Staff's announcements, one at a time, each until it is closed. */
export function Announcements(): ReactNode {
  const { t } = useTranslation('shell');
  const textOf = useStaffText();
  const { data = [] } = announcementsQuery.useQuery();
  const [dismissed, setDismissed] = useState(readDismissed);
  const shown = data.find(({ id, text }) => textOf(text) && !dismissed.includes(String(id)));
  if (!shown) return null;

  function dismiss(id: string): void {
    const ids = [...dismissed, id].slice(-MAX_REMEMBERED);
    setDismissed(ids);
    tryStorage(() => localStorage.setItem(DISMISSED_KEY, ids.join()));
  }

  const close = (
    <IconButton size="sm" label={t('close')} icon={<X />} onClick={() => dismiss(String(shown.id))} />
  );
  return <Notice action={close}>{textOf(shown.text)}</Notice>;
}
