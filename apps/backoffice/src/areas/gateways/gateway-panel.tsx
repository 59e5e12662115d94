import {
  type BrandGateways,
  type GatewaySettings,
  HOSTED_CHECKOUT,
  isGateway,
  isSavedMethod,
} from '@pavilion/contract/cashier';
import { rateFromDecimal } from '@pavilion/money/payments';
import { Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { confirmDone, figureOf, FormPanel, useForm, usePost } from '../../kit';
import styles from './gateways.module.css';

const LIMITS = ['minDeposit', 'maxDeposit', 'minWithdrawal', 'maxWithdrawal'] as const;

const limit = string().test('amount', 'Enter an amount above 0, such as 1000.50.', (text) =>
  Boolean(figureOf(text)),
);
const schema = object({
  rate: string().test(
    'rate',
    'Enter a rate such as 83.25: a point, no separators, 8 decimals at most.',
    (text = '') => Boolean(rateFromDecimal(text.trim())),
  ),
  ...Object.fromEntries(LIMITS.map((name) => [name, limit])),
});

interface GatewayPanelProps {
  brand: BrandGateways;
  gateway: GatewaySettings;
  onClose: () => void;
}

export function GatewayPanel({ brand, gateway, onClose }: GatewayPanelProps): ReactElement {
  const { code, takesDeposits, paysWithdrawals, accountName, account } = gateway;
  const change = usePost('/admin/brands/:brandId/gateways/:code');
  const isPlay = brand.moneyMode === 'play';
  const form = useForm({
    initialValues: {
      takesDeposits,
      paysWithdrawals,
      accountName,
      account,
      rate: gateway.rate.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 8 }),
      ...(Object.fromEntries(LIMITS.map((name) => [name, String(gateway[name])])) as Record<
        (typeof LIMITS)[number],
        string
      >),
    },
    schema,
    async onSubmit(typed) {
      const read = {
        ...typed,
        rate: Number(typed.rate),
        ...Object.fromEntries(LIMITS.map((name) => [name, figureOf(typed[name])])),
      };
      // Only what was changed, so that a colleague's change to another field stands.
      const changes = Object.entries(read).filter(
        ([name, value]) => value !== gateway[name as keyof GatewaySettings],
      );
      await change({ params: { brandId: brand.brandId, code }, body: Object.fromEntries(changes) });
      confirmDone(`${gateway.name} saved`);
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
      title={gateway.name}
      description={`${brand.name}. Limits are in ${brand.currency}.`}
      onClose={onClose}
      form={form}
      submitLabel="Save"
    >
      {hasRate && (
        <TextField
          label="Rate"
          inputMode="decimal"
          leading={`1\u00a0${gateway.currency}\u00a0=`}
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
