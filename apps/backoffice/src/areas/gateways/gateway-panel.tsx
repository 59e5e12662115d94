import {
  type BrandGateways,
  type GatewaySettings,
  type GatewayTerms,
  HOSTED_CHECKOUT,
  isGateway,
  isSavedMethod,
} from '@pavilion/contract/cashier';
import { asciiDigits } from '@pavilion/money';
import { rateFromDecimal } from '@pavilion/money/payments';
import { Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { confirmDone, figureOf, FormPanel, usePost, useRecordForm } from '../../kit';
import styles from './gateways.module.css';

const LIMITS = ['minDeposit', 'maxDeposit', 'minWithdrawal', 'maxWithdrawal'] as const;

const limit = string().test('amount', 'Enter an amount above 0, such as 1000.50.', (text) =>
  Boolean(figureOf(text)),
);
const schema = object({
  rate: string().test(
    'rate',
    'Enter a rate such as 83.25: a point, no separators, 8 decimals at most.',
    (text = '') => Boolean(rateFromDecimal(asciiDigits(text).trim())),
  ),
  ...Object.fromEntries(LIMITS.map((name) => [name, limit])),
});

interface GatewayPanelProps {
  brand: BrandGateways;
  gateway: GatewaySettings;
  onClose: () => void;
}

export function GatewayPanel({ brand, gateway, onClose }: GatewayPanelProps): ReactElement {
  const { code, name: title, currency, unavailable: _unavailable, ...terms } = gateway;
  const change = usePost('/admin/brands/:brandId/gateways/:code');
  const isPlay = brand.moneyMode === 'play';
  const form = useRecordForm({
    record: terms,
    valuesOf: (seen) => ({
      ...seen,
      rate: seen.rate.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 8 }),
      ...(Object.fromEntries(LIMITS.map((name) => [name, String(seen[name])])) as Record<
        (typeof LIMITS)[number],
        string
      >),
    }),
    schema,
    async onSubmit(typed, seen) {
      const read = {
        ...typed,
        rate: Number(asciiDigits(typed.rate)),
        ...Object.fromEntries(LIMITS.map((name) => [name, figureOf(typed[name])])),
      };
      // Only what was changed, so that the rest goes on following the defaults.
      const changes = Object.entries(read).filter(
        ([name, value]) => value !== seen[name as keyof GatewayTerms],
      );
      await change({
        params: { brandId: brand.brandId, code },
        body: { ...Object.fromEntries(changes), seen },
      });
      confirmDone(`${title} saved`);
      onClose();
    },
  });

  const direction = (
    toggle: 'takesDeposits' | 'paysWithdrawals',
    label: string,
    noun: 'Deposit' | 'Withdrawal',
  ): ReactElement => (
    <>
      <Switch label={label} {...form.toggle(toggle)} />
      <div className={styles.pair}>
        <TextField
          label={`Smallest ${noun.toLowerCase()}`}
          inputMode="decimal"
          {...form.field(`min${noun}`)}
        />
        <TextField
          label={`Largest ${noun.toLowerCase()}`}
          inputMode="decimal"
          {...form.field(`max${noun}`)}
        />
      </div>
    </>
  );
  const hasRate = !isSavedMethod(code);

  return (
    <FormPanel
      title={title}
      description={`${brand.name}. Limits are in ${brand.currency}.`}
      onClose={onClose}
      form={form}
      submitLabel="Save"
    >
      {hasRate && (
        <TextField
          label="Rate"
          inputMode="decimal"
          leading={`1\u00a0${currency}\u00a0=`}
          trailing={brand.currency}
          {...form.field('rate')}
        />
      )}
      {isGateway(code) && (
        <>
          <TextField label="Account name" autoComplete="off" {...form.field('accountName')} />
          <TextField
            label="Receiving account"
            autoComplete="off"
            spellCheck={false}
            disabled={isPlay}
            hint={
              isPlay
                ? 'With play money players see this sample, so that nobody sends real funds.'
                : 'Players pay into it from the moment you save.'
            }
            {...form.field('account')}
          />
        </>
      )}
      {hasRate && direction('takesDeposits', 'Take deposits', 'Deposit')}
      {code !== HOSTED_CHECKOUT && direction('paysWithdrawals', 'Pay withdrawals', 'Withdrawal')}
    </FormPanel>
  );
}
