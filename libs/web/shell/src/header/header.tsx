import { lazyView, Slot, useSite } from '@pavilion/app-kit';
import { selectIsLive, selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PartBoundary } from '../errors/error-boundary';
import { PLAYER_HOME, PUBLIC_HOME } from '../routing/redirect';
import { AreasNav } from './areas-nav';
import { AuthButton } from './auth-button';
import styles from './header.module.css';
import { LanguageMenu } from './language-menu';
import { Logo } from './logo';
import { ThemeSwitch } from './theme-switch';

// Apart, because the landing page has no player.
export const Balance = lazyView(async () => (await import('./player-parts')).Balance);
export const AccountMenu = lazyView(async () => (await import('./player-parts')).AccountMenu);

const whenFetched = (part: ReactNode): ReactNode => (
  <PartBoundary>
    <Suspense>{part}</Suspense>
  </PartBoundary>
);

export function Header(): ReactNode {
  const { t } = useTranslation('shell');
  const { brand, layout } = useSite();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const isLive = useAppSelector(selectIsLive);

  return (
    <header className={styles.header} data-focus={layout.focus}>
      <div className={styles.identity}>
        <Link to={isSignedIn ? PLAYER_HOME : PUBLIC_HOME} className={styles.home}>
          <Logo />
        </Link>
        {brand.moneyMode === 'play' && <span className={styles.playMoney}>{t('playMoney')}</span>}
      </div>
      {isLive && <AreasNav />}
      <div className={styles.actions}>
        {isSignedIn && whenFetched(<Balance />)}
        <div className={styles.language}>
          <LanguageMenu variant="ghost" align="end" />
        </div>
        <div className={isSignedIn ? styles.crowded : undefined}>
          <ThemeSwitch />
        </div>
        {isLive && <Slot name="headerActions" />}
        {isSignedIn && whenFetched(<AccountMenu />)}
        {!isSignedIn && isLive && (
          <>
            <AuthButton opens="login" variant="secondary" className={styles.auth} />
            <AuthButton opens="register" className={styles.auth} />
          </>
        )}
      </div>
    </header>
  );
}
