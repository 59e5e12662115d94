import type { MoneyMode } from '@pavilion/contract';
import {
  type GatewaySettings,
  MAX_OWN_METHODS,
  type OwnMethod,
  type OwnMethodSettings,
  type BrandGateways as Settings,
} from '@pavilion/contract/cashier';
import { Badge, Button, Card, type Column, DataTable, Notice } from '@pavilion/ui-kit';
import { Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { buttonColumn, formatNumber, Loaded, LOCALE, Muted, Row, useGet } from '../../kit';
import { GatewayPanel } from './gateway-panel';
import styles from './gateways.module.css';
import { OwnMethodPanel } from './own-method-panel';
import { blankMethod, sepaMethod } from './starting-points';

/** Another node may take a moment to learn of a draft's new currency. */
const CATCH_UP_MS = 1000;

type Method = GatewaySettings | OwnMethodSettings;

const isOwn = (method: Method | OwnMethod): method is OwnMethod => 'receiving' in method;
const nameOf = (method: Method): string => ('title' in method ? method.title : method.name);
const whyUnavailable = (method: Method): string | null =>
  'unavailable' in method ? method.unavailable : null;

function accountOf(method: Method): string {
  if ('account' in method) return method.takesDeposits ? method.account : '';
  return method.receiving.flatMap(({ value }) => value || []).join(' · ');
}

const range = (isOn: boolean, min: number, max: number): ReactNode =>
  isOn ? `${formatNumber(min)} to ${formatNumber(max)}` : <Muted>Off</Muted>;

const rateOf = ({ currency, rate }: Method): ReactNode =>
  rate === null ? (
    <Muted>Not set</Muted>
  ) : (
    `1 ${currency} = ${rate.toLocaleString(LOCALE, { maximumFractionDigits: 8 })}`
  );

function whatLacks(methods: readonly Method[]): string {
  const closed = [
    !methods.some(({ takesDeposits }) => takesDeposits) && 'deposit',
    !methods.some(({ paysWithdrawals }) => paysWithdrawals) && 'withdraw',
  ];
  return closed.filter(Boolean).join(' or ');
}

function BrandCard({ brand, isBehind }: { brand: Settings; isBehind: boolean }): ReactElement {
  const [editing, setEditing] = useState<{ brand: Settings; method: GatewaySettings | OwnMethod }>();
  const edit = (method: GatewaySettings | OwnMethod): void => setEditing({ brand, method });
  const close = (): void => setEditing(undefined);
  const methods = [...brand.ownMethods, ...brand.gateways];
  const columns: Column<Method>[] = [
    {
      header: 'Method',
      primary: true,
      cell: (method) => (
        <>
          {nameOf(method)}
          <span className={styles.detail}>{whyUnavailable(method) ?? accountOf(method)}</span>
          {method.lapse && <span className={styles.lapse}>{method.lapse}</span>}
        </>
      ),
    },
    { header: 'Rate', cell: (method) => method.currency !== brand.currency && rateOf(method) },
    { header: 'Deposits', cell: (each) => range(each.takesDeposits, each.minDeposit, each.maxDeposit) },
    {
      header: 'Withdrawals',
      cell: (each) => range(each.paysWithdrawals, each.minWithdrawal, each.maxWithdrawal),
    },
    buttonColumn<Method>(
      'Edit',
      (method) => !isBehind && whyUnavailable(method) === null && `${nameOf(method)} of ${brand.name}`,
      edit,
    ),
  ];
  const mode = (
    <Badge tone={brand.moneyMode === 'play' ? 'warning' : 'accent'}>
      {brand.moneyMode === 'play' ? 'Play money' : brand.currency}
    </Badge>
  );
  const lacking = whatLacks(methods);
  const adding = { variant: 'secondary', size: 'sm', icon: <Plus />, disabled: isBehind } as const;

  return (
    <Card flush title={brand.name} action={mode}>
      <div className={styles.top}>
        {isBehind && (
          <Notice>These can be changed once the brand’s currency and money have been saved.</Notice>
        )}
        {!isBehind && lacking && (
          <Notice tone="warning" title={`Players cannot ${lacking} yet`}>
            Add a method of your own, or edit one below and switch it on.
          </Notice>
        )}
        {brand.ownMethods.length < MAX_OWN_METHODS && (
          <Row>
            <Button {...adding} onClick={() => edit(sepaMethod(brand))}>
              Add SEPA transfer
            </Button>
            <Button {...adding} onClick={() => edit(blankMethod(brand))}>
              Add another method
            </Button>
          </Row>
        )}
      </div>
      <DataTable
        caption={`Gateways of ${brand.name}`}
        columns={columns}
        rows={methods}
        rowKey={({ code }) => code}
      />
      {editing &&
        (isOwn(editing.method) ? (
          <OwnMethodPanel brand={editing.brand} method={editing.method} onClose={close} />
        ) : (
          <GatewayPanel brand={editing.brand} gateway={editing.method} onClose={close} />
        ))}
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
  const args = { query: { brandId } };
  const query = useGet('/admin/gateways', args);
  const isBehind =
    query.data?.some((brand) => brand.currency !== currency || brand.moneyMode !== moneyMode) ?? false;
  useGet('/admin/gateways', args, { skip: !isBehind, pollMs: CATCH_UP_MS });
  return (
    <Loaded query={query}>{([brand]) => brand && <BrandCard brand={brand} isBehind={isBehind} />}</Loaded>
  );
}
