import { type MenuArea, useBrand, useMenu } from '@pavilion/app-kit';
import { selectIsLive, useAppSelector } from '@pavilion/session';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { LanguageMenu } from '../header/language-menu';
import { Logo } from '../header/logo';
import { useStaffText } from '../use-staff-text';
import styles from './footer.module.css';

/** To a page of the site, or in a new tab to another. */
function Out({ url, children }: { url: string; children: ReactNode }): ReactNode {
  return (
    <Link
      to={url}
      className={styles.link}
      target={url.startsWith('https:') ? '_blank' : undefined}
      rel="noopener"
    >
      {children}
    </Link>
  );
}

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
  const textOf = useStaffText();
  const { footerLinks = [], badges = [] } = brand;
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
      <div className={styles.own}>
        {footerLinks.map(({ label, url }, index) => (
          <Out key={index} url={url}>
            {textOf(label) || url}
          </Out>
        ))}
      </div>
      <div className={styles.own}>
        {badges.map(({ image, label, url }, index) => {
          const badge = <img key={index} src={image} alt={label} loading="lazy" />;
          return url ? (
            <Out key={index} url={url}>
              {badge}
            </Out>
          ) : (
            badge
          );
        })}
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
