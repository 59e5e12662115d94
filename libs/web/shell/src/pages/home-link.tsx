import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { buttonClass } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PLAYER_HOME, PUBLIC_HOME } from '../routing/redirect';

export function HomeLink(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Link
      to={useAppSelector(selectIsSignedIn) ? PLAYER_HOME : PUBLIC_HOME}
      className={buttonClass({ size: 'lg' })}
    >
      {t('goHome')}
    </Link>
  );
}
