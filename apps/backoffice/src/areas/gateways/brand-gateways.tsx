import type { MoneyMode } from '@pavilion/contract';
import type { BrandGateways as Settings, GatewaySettings } from '@pavilion/contract/cashier';
import { Badge, Card, type Column, DataTable } from '@pavilion/ui-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { buttonColumn, formatNumber, Loaded, LOCALE, Muted, useGet } from '../../kit';
import { GatewayPanel } from './gateway-panel';
import styles from './gateways.module.css';

const range = (isOn: boolean, min: number, max: number): ReactNode =>
  isOn ? `${formatNumber(min)} to ${formatNumber(max)}` : <Muted>Off</Muted>;

function BrandCard({ brand }: { brand: Settings }): ReactElement {
  const [editing, setEditing] = useState<GatewaySettings>();
  const columns: Column<GatewaySettings>[] = [
    {
      header: 'Method',
      primary: true,
      cell: ({ name, unavailable, account }) => (
        <>
          {name}
          <span className={styles.detail}>{unavailable ?? account}</span>
        </>
      ),
    },
    {
      header: 'Rate',
      cell: ({ currency, rate }) =>
        currency !== brand.currency &&
        `1 ${currency} = ${rate.toLocaleString(LOCALE, { maximumFractionDigits: 8 })}`,
    },
    { header: 'Deposits', cell: (each) => range(each.takesDeposits, each.minDeposit, each.maxDeposit) },
    {
      header: 'Withdrawals',
      cell: (each) => range(each.paysWithdrawals, each.minWithdrawal, each.maxWithdrawal),
    },
    buttonColumn<GatewaySettings>(
      'Edit',
      ({ name, unavailable }) => unavailable === null && `${name} of ${brand.name}`,
      setEditing,
    ),
  ];
  const mode = (
    <Badge tone={brand.moneyMode === 'play' ? 'warning' : 'accent'}>
      {brand.moneyMode === 'play' ? 'Play money' : brand.currency}
    </Badge>
  );
  return (
    <Card flush title={brand.name} action={mode}>
      <DataTable
        caption={`Gateways of ${brand.name}`}
        columns={columns}
        rows={brand.gateways}
        rowKey={({ code }) => code}
      />
      {editing && <GatewayPanel brand={brand} gateway={editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}

interface BrandGatewaysProps {
  brandId: string;
  /** In the studio these two can be ahead of the server, until the draft is saved. */
  currency: string;
  moneyMode: MoneyMode;
}

/** A brand's ways to pay, as a card. A change is saved at once, and is no part of a draft. */
export function BrandGateways({ brandId, currency, moneyMode }: BrandGatewaysProps): ReactElement {
  const query = useGet('/admin/gateways', { query: { brandId } });
  const isCurrent = (brand: Settings): boolean =>
    brand.currency === currency && brand.moneyMode === moneyMode;
  return (
    <Loaded query={query}>{([brand]) => brand && isCurrent(brand) && <BrandCard brand={brand} />}</Loaded>
  );
}
