import { useErrorText, useHasRoute } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Refusal } from '../api/send-once';

/** Why the server said no, with a link to the page that lifts a guard's refusal. */
export function RefusalText({ refusal }: { refusal: Refusal }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const errorText = useErrorText();
  const unlockAt = String(refusal.params?.unlockAt);
  const hasPage = useHasRoute(unlockAt.replace(/[?#].*/, ''));
  return (
    <>
      {errorText(refusal)} {hasPage && <Link to={unlockAt}>{t('slip.unlock')}</Link>}
    </>
  );
}
