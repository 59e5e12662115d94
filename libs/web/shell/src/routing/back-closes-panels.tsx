import { BackButton } from '@pavilion/ui-kit';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import { createBackCatcher } from './back-catcher';

/** Goes straight inside the browser's router, so that it listens first. */
export function BackClosesPanels({ children }: { children: ReactNode }): ReactNode {
  const [{ catchBack, follow, onPop }] = useState(createBackCatcher);
  const location = useLocation();
  const isReplaced = useNavigationType() === 'REPLACE';

  useLayoutEffect(() => follow(isReplaced), [follow, isReplaced, location]);
  useLayoutEffect(() => {
    addEventListener('popstate', onPop);
    return () => removeEventListener('popstate', onPop);
  }, [onPop]);

  return <BackButton value={catchBack}>{children}</BackButton>;
}
