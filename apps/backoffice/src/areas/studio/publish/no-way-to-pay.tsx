import { Button, Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useGet } from '../../../kit';

/** It holds nothing back, since a site can open before its cashier does. */
export function NoWayToPay({ brandId, onGo }: { brandId: string; onGo: () => void }): ReactNode {
  const [brand] = useGet('/admin/gateways', { query: { brandId } }).data ?? [];
  if (!brand || [...brand.ownMethods, ...brand.gateways].some(({ takesDeposits }) => takesDeposits))
    return null;
  return (
    <Notice
      action={
        <Button variant="secondary" size="sm" onClick={onGo}>
          Add a way to pay
        </Button>
      }
    >
      Players cannot deposit yet. You can publish all the same.
    </Notice>
  );
}
