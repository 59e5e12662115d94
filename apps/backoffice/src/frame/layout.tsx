import { SidePanel } from '@pavilion/ui-kit';
import { type ReactElement, useEffect, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import icon from '../assets/icon.svg';
import { useEarlierMoney } from '../kit/money-keys';
import styles from './layout.module.css';
import { Navigation } from './navigation';
import { Pages } from './pages';
import { FewCodesNotice } from './recovery-codes';
import { TopBar } from './top-bar';

export function Layout(): ReactElement {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const { pathname } = useLocation();
  useEffect(() => void scrollTo(0, 0), [pathname]);
  useEarlierMoney();
  return (
    <div className={styles.frame}>
      <a className={styles.skip} href="#content">
        Skip to the content
      </a>
      <aside className={styles.rail}>
        <Link className={styles.mark} to="/">
          <img src={icon} alt="" width={28} height={28} />
          Back office
        </Link>
        <Navigation />
      </aside>
      <TopBar onOpenMenu={() => setMenuOpen(true)} />
      <main id="content" className={styles.content} tabIndex={-1}>
        <FewCodesNotice />
        <Pages />
      </main>
      <SidePanel side="left" title="Back office" closeLabel="Close" open={isMenuOpen} onClose={closeMenu}>
        <Navigation onNavigate={closeMenu} />
      </SidePanel>
    </div>
  );
}
