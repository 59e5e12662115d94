import { selectIsLive, useAppSelector } from '@pavilion/session';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Header } from '../header/header';
import { Announcements } from '../notices/announcements';
import { ConnectionNotice } from '../notices/connection-notice';
import { BottomNav } from './bottom-nav';
import { Footer } from './footer';
import styles from './frame.module.css';

/** What stands around every page. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('shell');
  const isLive = useAppSelector(selectIsLive);
  return (
    <>
      <button className={styles.skip} onClick={() => document.querySelector('main')?.focus()}>
        {t('skipToContent')}
      </button>
      <Header />
      {isLive && <Announcements />}
      <div className={styles.body}>{children}</div>
      <Footer />
      <aside className={styles.notices} aria-label={t('siteNotices')}>
        <ConnectionNotice />
      </aside>
      {isLive && <BottomNav />}
    </>
  );
}
