import type { ReactElement } from 'react';
import { Loaded, Page, useBrandFilter, useGet } from '../../kit';
import { BrandGateways } from './brand-gateways';

export function GatewaysPage(): ReactElement {
  const brands = useGet('/admin/gateways', { query: { brandId: useBrandFilter() } });
  return (
    <Page
      title="Gateways"
      description="Rates and limits are in the wallet's currency. A change applies at once, and requests already made keep their rate."
    >
      <Loaded query={brands}>
        {(all) =>
          all.map(({ brandId, currency, moneyMode }) => (
            <BrandGateways key={brandId} brandId={brandId} currency={currency} moneyMode={moneyMode} />
          ))
        }
      </Loaded>
    </Page>
  );
}
