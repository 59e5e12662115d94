import { SlotBoundaryContext, useMenu, useSite } from '@pavilion/app-kit';
import { Menu } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useContext, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { PLAYER_HOME, PUBLIC_HOME } from '../routing/redirect';
import styles from './bottom-nav.module.css';

const MAX_LINKS = 4;
/** So many of the top bar's first areas are here too, whatever their manifests say. */
const LEADING_AREAS = 3;
/** A link of this order or later fills a free place, and never takes Home's. */
const SPARE_ORDER = 50;

const AreasSheet = lazy(() => import('./areas-sheet').then((m) => ({ default: m.AreasSheet })));

export function BottomNav(): ReactNode {
  const { t } = useTranslation('shell');
  const Boundary = useContext(SlotBoundaryContext);
  const [isOpen, setOpen] = useState(false);
  const { menu, layout } = useSite();
  const offered = [...useMenu('bottom'), ...useMenu('main').slice(0, LEADING_AREAS)];
  const home = offered.filter(({ to }) => to === PLAYER_HOME || to === PUBLIC_HOME);
  const others = menu.filter((item) => offered.includes(item) && !home.includes(item));
  // The logo leads home too, so that link gives way to the open bets. A casino has no use for those.
  const isCrowded =
    layout.focus !== 'casino' && others.filter(({ order }) => order < SPARE_ORDER).length >= MAX_LINKS;
  const links = isCrowded ? others : [...home, ...others];

  return (
    <nav className={styles.nav} aria-label={t('mainMenu')} data-focus={layout.focus}>
      {links.slice(0, MAX_LINKS).map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} className={styles.item}>
          <span className={styles.icon}>{Icon && <Icon size={20} aria-hidden />}</span>
          <span className={styles.label}>{t(label)}</span>
        </NavLink>
      ))}
      <button type="button" className={styles.item} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className={styles.icon}>
          <Menu size={20} aria-hidden />
        </span>
        <span className={styles.label}>{t('menu')}</span>
      </button>
      {isOpen && (
        <Boundary>
          <Suspense>
            <AreasSheet onClose={() => setOpen(false)} />
          </Suspense>
        </Boundary>
      )}
    </nav>
  );
}
