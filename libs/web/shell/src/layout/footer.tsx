import { type MenuArea, useBrand, useMenu } from '@pavilion/app-kit';
import { selectIsLive, useAppSelector } from '@pavilion/session';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { LanguageMenu } from '../header/language-menu';
import { Logo } from '../header/logo';
import styles from './footer.module.css';

function Links({ area, title }: { area: MenuArea; title: string }): ReactNode {
  const { t } = useTranslation();
  const items = useMenu(area);
  if (items.length === 0) return null;
  return (
    <nav className={styles.links} aria-label={title}>
      <h2>{title}</h2>
      {items.map(({ to, label }) => (
        <Link key={to} to={to} className={styles.link}>
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}

export function Footer(): ReactNode {
  const { t } = useTranslation('shell');
  const brand = useBrand();
  const isLive = useAppSelector(selectIsLive);
  return (
    <footer className={styles.footer}>
      <div className={styles.columns}>
        <div className={styles.about}>
          <Logo />
          <p>{t(`footer.money.${brand.moneyMode}`)}</p>
          {brand.licence && <p>{brand.licence}</p>}
          <div className={styles.language}>
            <LanguageMenu variant="secondary" align="start" />
          </div>
        </div>
        {isLive && (
          <>
            <Links area="main" title={t('footer.explore')} />
            <Links area="footerHelp" title={t('footer.help')} />
            <Links area="footerLegal" title={t('footer.legal')} />
          </>
        )}
      </div>
      <div className={styles.small}>
        <p className={styles.age}>
          <b>18+</b>
          {t('footer.age')}
        </p>
        <p>{t('footer.copyright', { year: brand.copyrightYear })}</p>
      </div>
    </footer>
  );
}
