import { useSite } from '@pavilion/app-kit';
import { useAppSelector } from '@pavilion/session';
import { Banner, buttonClass, Carousel, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, matchPath } from 'react-router-dom';
import { bannersQuery } from '../endpoints/site';
import { withinSite } from '../routing/redirect';
import { useStaffText } from '../use-staff-text';
import styles from './home-page.module.css';

const FIRST_SCREEN = 3;

export function Banners(): ReactNode {
  const { t } = useTranslation('shell');
  const textOf = useStaffText();
  const { routes } = useSite();
  const { isLoading } = bannersQuery.useQuery();
  const banners = useAppSelector((state) => state.app.banners);
  if (banners.length === 0) return isLoading && <Skeleton className={styles.section} />;

  /** A banner links only to a page that this brand has. */
  function linkTo(link: unknown): ReactNode {
    const to = withinSite(link);
    const pathname = to?.replace(/[?#].*/, '') ?? '';
    if (!to || !routes.some(({ path }) => path !== '*' && matchPath(path, pathname))) return null;
    return (
      <Link to={to} className={buttonClass({ size: 'sm' })}>
        {t('banners.open')}
      </Link>
    );
  }

  return (
    <Carousel
      label={t('banners.label')}
      texts={{
        previous: t('banners.previous'),
        next: t('banners.next'),
        pause: t('banners.pause'),
        play: t('banners.play'),
        slide: (n, total) => t('banners.slide', { n, total }),
      }}
      slides={banners.map(({ image, title, text, link }, index) => (
        <Banner
          key={index}
          image={image}
          title={textOf(title)}
          text={textOf(text)}
          action={linkTo(link)}
          eager={index < FIRST_SCREEN}
        />
      ))}
    />
  );
}
