import { useMenu } from '@pavilion/app-kit';
import { BottomSheet } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { LanguageMenu } from '../header/language-menu';
import styles from './areas-sheet.module.css';

/** Every area of the site, for a phone, whose bottom bar has room for four. */
export function AreasSheet({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('shell');
  const [areas, help] = [useMenu('main'), useMenu('footerHelp')];
  return (
    <BottomSheet open title={t('menu')} closeLabel={t('close')} onClose={onClose}>
      <div className={styles.tiles}>
        {areas.map(({ to, label, icon: Icon }) => (
          <NavLink key={to} to={to} className={styles.tile} onClick={onClose}>
            {Icon && <Icon size={24} aria-hidden />}
            {t(label)}
          </NavLink>
        ))}
      </div>
      <div className={styles.more}>
        {help.map(({ to, label }) => (
          <NavLink key={to} to={to} className={styles.link} onClick={onClose}>
            {t(label)}
          </NavLink>
        ))}
        <LanguageMenu variant="secondary" align="start" />
      </div>
    </BottomSheet>
  );
}
