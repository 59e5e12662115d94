import { Avatar, Badge, IconButton, Menu, SelectField } from '@pavilion/ui-kit';
import { KeyRound, LogOut, Menu as MenuIcon, Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { brandOptions, inWords, useBrandFilter, useStaff } from '../kit';
import { type ConsoleState, session } from '../kit/store';
import styles from './layout.module.css';
import { useSignOut } from './sign-out';

export function TopBar({ onOpenMenu }: { onOpenMenu: () => void }): ReactElement {
  const { username, roles, brands } = useStaff();
  const dispatch = useDispatch();
  const navigate = useNavigate();
  const signOut = useSignOut();
  const isDark = useSelector((state: ConsoleState) => state.session.theme === 'dark');
  const choices = brandOptions(brands);
  return (
    <header className={styles.topBar}>
      <IconButton
        className={styles.menuButton}
        variant="ghost"
        label="Menu"
        icon={<MenuIcon />}
        onClick={onOpenMenu}
      />
      <SelectField
        className={styles.brands}
        label="Brand filter"
        hideLabel
        value={useBrandFilter() ?? ''}
        options={brands.length === 1 ? choices : [{ value: '', label: 'All brands' }, ...choices]}
        onChange={({ target }) => dispatch(session.actions.brandChosen(target.value || null))}
      />
      {brands.every(({ moneyMode }) => moneyMode === 'play') && (
        <Badge className={styles.mode}>Play money</Badge>
      )}
      <IconButton
        className={styles.theme}
        variant="ghost"
        label={isDark ? 'Use the light theme' : 'Use the dark theme'}
        icon={isDark ? <Sun /> : <Moon />}
        onClick={() => dispatch(session.actions.themeToggled())}
      />
      <Menu
        label={`Account of ${username}`}
        align="end"
        triggerClassName={styles.account}
        trigger={<Avatar name={username} />}
        header={
          <>
            <strong>{username}</strong>
            <p className={styles.roles}>{roles.map(inWords).join(', ')}</p>
          </>
        }
        items={[
          {
            id: 'security',
            label: 'Password and two-factor',
            icon: <KeyRound />,
            onSelect: () => void navigate('/security'),
          },
          { id: 'out', label: 'Sign out', icon: <LogOut />, separated: true, onSelect: signOut },
        ]}
      />
    </header>
  );
}
