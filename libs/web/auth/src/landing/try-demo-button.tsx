import { labelKey, LABELS } from '@pavilion/app-kit';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDemo } from '../flow/use-demo';

/** Pressed before the scripts have run, its form goes to the login panel, which offers the demo too. */
export function TryDemoButton(): ReactNode {
  const { t } = useTranslation(LABELS);
  const demo = useDemo();
  if (!demo.isOffered) return null;
  return (
    <form
      action="/sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        void demo.start();
      }}
    >
      <Button type="submit" variant="secondary" size="lg" busy={demo.isBusy}>
        {t(labelKey('auth', 'tryDemo'))}
      </Button>
    </form>
  );
}
