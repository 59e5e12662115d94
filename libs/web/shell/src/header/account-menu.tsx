import { signOut } from '@pavilion/api-client';
import { useMenu } from '@pavilion/app-kit';
import {
  selectIsLive,
  selectProfile,
  selectUser,
  setTheme,
  useAppDispatch,
  useAppSelector,
} from '@pavilion/session';
import { Avatar, Menu } from '@pavilion/ui-kit';
import { LogOut, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import styles from './header.module.css';

export function AccountMenu(): ReactNode {
  const { t } = useTranslation('shell');
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const player = { ...useAppSelector(selectUser), ...useAppSelector(selectProfile) };
  const isLive = useAppSelector(selectIsLive);
  const otherTheme = useAppSelector(({ app }) => (app.toggleTheme === 'dark' ? 'light' : 'dark'));
  const pages = useMenu('account').filter(() => isLive);

  return (
    <Menu
      label={t('account.menu')}
      align="end"
      triggerClassName={styles.account}
      trigger={
        <Avatar name={player.isDemo ? t('account.demo') : String(player.name || player.username || '')} />
      }
      header={
        <>
          <b>{player.username}</b>
          {player.isDemo && <div>{t('account.demo')}</div>}
        </>
      }
      items={[
        ...pages.map(({ to, label, icon: Icon }) => ({
          id: to,
          label: t(label),
          icon: Icon && <Icon />,
          onSelect: () => navigate(to),
        })),
        {
          id: 'theme',
          label: t(`theme.${otherTheme}`),
          icon: <SunMoon />,
          separated: pages.length > 0,
          onSelect: () => dispatch(setTheme(otherTheme)),
        },
        {
          id: 'sign-out',
          label: t('account.signOut'),
          icon: <LogOut />,
          onSelect: () => dispatch(signOut()),
        },
      ]}
    />
  );
}
