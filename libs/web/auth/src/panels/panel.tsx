import { useBrand } from '@pavilion/app-kit';
import { selectAppDetails, useAppSelector } from '@pavilion/session';
import { SidePanel } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { createContext, type FormEventHandler, type ReactNode, useContext, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useShowPanel } from '../flow/use-show-panel';
import styles from './panels.module.css';

/** True once one panel has taken the place of another, which then does not slide in again. */
export const IsFollowingContext = createContext(false);

export interface PanelProps {
  title: string;
  description: ReactNode;
  /** Makes the art taller, and stands on it. */
  showcase?: ReactNode;
  onSubmit: FormEventHandler<HTMLFormElement>;
  children: ReactNode;
}

/** The side panel that every step stands in: the brand's art, a heading and one form. */
export function Panel({ title, description, showcase, onSubmit, children }: PanelProps): ReactNode {
  const { t } = useTranslation('auth');
  const { name, logos, heroArt } = useBrand();
  const served = useAppSelector(selectAppDetails)?.LOGO_URL;
  const [broken, setBroken] = useState<string>();
  const logo = served && served !== broken ? served : logos.dark;
  const show = useShowPanel();
  const isFollowing = useContext(IsFollowingContext);
  return (
    <SidePanel
      open
      className={clsx(isFollowing && styles.following)}
      title={title}
      description={description}
      closeLabel={t('close')}
      onClose={() => show(null)}
      banner={
        <div className={styles.banner}>
          {heroArt && <img className={styles.art} src={heroArt} alt="" />}
          <img className={styles.logo} src={logo} alt={name} onError={() => setBroken(served)} />
          {showcase}
        </div>
      }
    >
      <form className={styles.form} method="post" noValidate onSubmit={onSubmit}>
        {children}
      </form>
    </SidePanel>
  );
}
