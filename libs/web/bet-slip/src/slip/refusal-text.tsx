import { type ServerText, useErrorText, useHasRoute } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../use-texts';

/** Why the server said no, with a link to the page that lifts a guard's refusal. */
export function RefusalText({ refusal }: { refusal: ServerText }): ReactNode {
  const t = useTexts();
  const errorText = useErrorText();
  const unlockAt = String(refusal.params?.unlockAt);
  const hasPage = useHasRoute(unlockAt.replace(/[?#].*/, ''));
  return (
    <>
      {errorText(refusal)} {hasPage && <Link to={unlockAt}>{t('placing.unlock')}</Link>}
    </>
  );
}
