import { setTheme, useAppDispatch, useAppSelector } from '@pavilion/session';
import { IconButton } from '@pavilion/ui-kit';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './themed.module.css';

export function ThemeSwitch(): ReactNode {
  const { t } = useTranslation('shell');
  const dispatch = useAppDispatch();
  const other = useAppSelector((state) => (state.app.toggleTheme === 'dark' ? 'light' : 'dark'));
  return (
    <IconButton
      label={t(`theme.${other}`)}
      icon={
        <>
          <Sun className={styles.inDark} />
          <Moon className={styles.inLight} />
        </>
      }
      onClick={() => dispatch(setTheme(other))}
    />
  );
}
