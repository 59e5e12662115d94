import { KitStyles, Spinner, Toaster } from '@pavilion/ui-kit';
import type { Store } from '@reduxjs/toolkit';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { Provider, useSelector } from 'react-redux';
import { LoadFailure, useGet } from '../kit';
import { StaffContext } from '../kit/staff';
import type { ConsoleState } from '../kit/store';
import { Door } from './door';
import { EnrolFirst } from './enrol-first';
import { Layout } from './layout';
import { NewRecoveryCodes, ShowRecoveryCodes } from './recovery-codes';
import { SignIn } from './sign-in';
import { TapShield } from './tap-shield';

function SignedIn(): ReactElement {
  const profile = useGet('/admin/me');
  const staff = profile.data;
  const [codes, setCodes] = useState<string[]>();
  if (!staff)
    return <Door title="Back office">{profile.error ? <LoadFailure query={profile} /> : <Spinner />}</Door>;
  if (codes)
    return <NewRecoveryCodes username={staff.username} codes={codes} onSaved={() => setCodes(undefined)} />;
  return (
    <ShowRecoveryCodes value={setCodes}>
      <StaffContext value={staff}>
        {staff.isTwoFactorRequired && !staff.hasTwoFactor ? <EnrolFirst /> : <Layout />}
      </StaffContext>
    </ShowRecoveryCodes>
  );
}

function Entrance(): ReactElement {
  const { token, theme } = useSelector((state: ConsoleState) => state.session);
  useLayoutEffect(() => {
    const show = (mode: string) => () => void (document.documentElement.dataset.theme = mode);
    const listening = new AbortController();
    show(theme)();
    // Paper is white, whatever the screen is.
    addEventListener('beforeprint', show('light'), listening);
    addEventListener('afterprint', show(theme), listening);
    return () => listening.abort();
  }, [theme]);
  return token ? <SignedIn key={token} /> : <SignIn />;
}

/** The whole back office. It needs a router around it. */
export function Console({ store }: { store: Store<ConsoleState> }): ReactElement {
  return (
    <Provider store={store}>
      <KitStyles />
      <Entrance />
      <TapShield />
      <Toaster label="Notifications" closeLabel="Close" />
    </Provider>
  );
}
