import {
  type BrandGateways,
  type GatewaySettings,
  type GatewayTerms,
  HOSTED_CHECKOUT,
  isGateway,
  isSavedMethod,
} from '@pavilion/contract/cashier';
import { TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { confirmDone, FormPanel, usePost, useRecordForm } from '../../kit';
import { DirectionFields, limitRules, RateField, rateRule, readTerms, typedTerms } from './terms-fields';

const schema = object({ rate: rateRule, ...limitRules });

interface GatewayPanelProps {
  /** As it was when the panel opened, since the rate and the limits are typed in its currency. */
  brand: BrandGateways;
  gateway: GatewaySettings;
  onClose: () => void;
}

export function GatewayPanel({ brand, gateway, onClose }: GatewayPanelProps): ReactElement {
  const { code, name: title, currency, unavailable: _unavailable, lapse: _lapse, ...terms } = gateway;
  const change = usePost('/admin/brands/:brandId/gateways/:code');
  const isPlay = brand.moneyMode === 'play';
  const form = useRecordForm({
    record: terms,
    valuesOf: (seen) => ({ ...seen, ...typedTerms(seen) }),
    schema,
    async onSubmit(typed, seen) {
      // Only what was changed, so that the rest goes on following the defaults.
      const changes = Object.entries({ ...typed, ...readTerms(typed) }).filter(
        ([name, value]) => value !== seen[name as keyof GatewayTerms],
      );
      await change({
        params: { brandId: brand.brandId, code },
        body: { ...Object.fromEntries(changes), walletCurrency: brand.currency, seen },
      });
      confirmDone(`${title} saved`);
      onClose();
    },
  });
  const hasRate = !isSavedMethod(code);

  return (
    <FormPanel
      title={title}
      description={`${brand.name}. Limits are in ${brand.currency}.`}
      onClose={onClose}
      form={form}
      submitLabel="Save"
    >
      {hasRate && <RateField form={form} from={currency} to={brand.currency} />}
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
      {hasRate && <DirectionFields form={form} noun="Deposit" />}
      {code !== HOSTED_CHECKOUT && <DirectionFields form={form} noun="Withdrawal" />}
    </FormPanel>
  );
}
