import { useMenu } from '@pavilion/app-kit';
import { Menu } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, useNavigate } from 'react-router-dom';
import styles from './areas-nav.module.css';

/** The areas in the top bar. Those that have no room, which depends on the language, go under "More". */
export function AreasNav(): ReactNode {
  const { t } = useTranslation('shell');
  const navigate = useNavigate();
  const areas = useMenu('main');
  const row = useRef<HTMLDivElement>(null);
  const [fitting, setFitting] = useState(Infinity);

  useLayoutEffect(() => {
    if (!row.current) return;
    const links = [...row.current.children] as HTMLElement[];
    const observer = new ResizeObserver(() =>
      setFitting(links.filter(({ offsetTop }) => offsetTop === links[0]?.offsetTop).length),
    );
    for (const element of [row.current, ...links]) observer.observe(element);
    return () => observer.disconnect();
  }, [areas.length]);
  const rest = areas.slice(fitting);

  return (
    <nav className={styles.areas} aria-label={t('mainMenu')}>
      <div ref={row} className={styles.row}>
        {areas.map(({ to, label, icon: Icon }, index) => (
          <NavLink key={to} to={to} className={clsx(styles.area, index >= fitting && styles.unseen)}>
            {Icon && <Icon size={17} aria-hidden />}
            {t(label)}
          </NavLink>
        ))}
      </div>
      <Menu
        label={t('more')}
        triggerClassName={clsx(styles.more, rest.length === 0 && styles.unseen)}
        trigger={
          <>
            {t('more')}
            <ChevronDown size={16} aria-hidden />
          </>
        }
        items={rest.map(({ to, label, icon: Icon }) => ({
          id: to,
          label: t(label),
          icon: Icon && <Icon />,
          onSelect: () => navigate(to),
        }))}
      />
    </nav>
  );
}
