import { Button } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { Door } from './door';
import { useSignOut } from './sign-out';
import { TwoFactorSetup } from './two-factor-setup';

export function EnrolFirst(): ReactElement {
  const signOut = useSignOut();
  return (
    <Door
      title="Set up two-factor sign-in"
      lead="This server runs real money, so every staff account needs an authenticator app."
    >
      <TwoFactorSetup />
      <Button variant="ghost" onClick={signOut}>
        Sign out
      </Button>
    </Door>
  );
}
