import type { SubjectRef } from '@pavilion/contract/support';
import { buttonClass } from '@pavilion/ui-kit';
import { MessageCircleQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { APP_KIT } from './i18n';
import { useHasRoute, useIsProviderMode } from './site-context';

interface AskAboutProps extends SubjectRef {
  /** In place of a small button's look. */
  className?: string;
}

/** Opens the contact form with the player's bet, round or payment attached. Absent where the site has no form. */
export function AskAbout({ kind, id, className }: AskAboutProps): ReactNode {
  // Suspending would hide the list that is already on the page.
  const { t, ready } = useTranslation(APP_KIT, { useSuspense: false });
  const hasPage = useHasRoute('/contactus');
  if (useIsProviderMode() || !hasPage || !ready) return null;
  return (
    <Link
      to={`/contactus?about=${kind}&id=${id}`}
      className={className ?? buttonClass({ variant: 'ghost', size: 'sm' })}
    >
      <MessageCircleQuestion size="1.15em" aria-hidden />
      {t('askAbout')}
    </Link>
  );
}
