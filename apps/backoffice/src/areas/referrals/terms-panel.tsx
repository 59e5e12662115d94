import { type BrandReferralProgramme, MAX_QUALIFYING_DAYS } from '@pavilion/contract/referral';
import { Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { confirmDone, FieldRow, figureThat, FormPanel, useBrand, usePost, useRecordForm } from '../../kit';
import { DealFields } from './deal-fields';
import { dealOf, dealSchema, figure, figureOf, typedDeal } from './figures';

const DAYS_RULE = `Enter a whole number from 1 to ${MAX_QUALIFYING_DAYS}.`;
const schema = dealSchema.shape({
  reward: figure(),
  minDeposit: figure(),
  minStake: figure(),
  days: figureThat((days) => Number.isInteger(days) && days >= 1 && days <= MAX_QUALIFYING_DAYS, DAYS_RULE)
    .trim()
    .required(DAYS_RULE),
});

interface TermsPanelProps {
  programme: BrandReferralProgramme;
  onClose: () => void;
}

export function TermsPanel({
  programme: { brandId, terms: record },
  onClose,
}: TermsPanelProps): ReactElement {
  const save = usePost('/admin/brands/:brandId/referral-terms');
  const form = useRecordForm({
    record,
    valuesOf: (terms) => ({
      ...typedDeal(terms.standardDeal),
      paysRewards: terms.paysRewards,
      takesAffiliates: terms.takesAffiliates,
      reward: String(terms.reward),
      minDeposit: String(terms.minDeposit),
      minStake: String(terms.minStake),
      days: String(terms.days),
    }),
    schema,
    async onSubmit(values, seen) {
      const body = {
        paysRewards: values.paysRewards,
        takesAffiliates: values.takesAffiliates,
        reward: figureOf(values.reward),
        minDeposit: figureOf(values.minDeposit),
        minStake: figureOf(values.minStake),
        days: figureOf(values.days),
        standardDeal: dealOf(values),
        seen,
      };
      await save({ params: { brandId }, body });
      confirmDone('Terms saved');
      onClose();
    },
  });
  return (
    <FormPanel
      title={`Terms of ${useBrand(brandId)?.name ?? brandId}`}
      description="Players who have already registered, and approved affiliates, keep the terms that they have."
      onClose={onClose}
      form={form}
      submitLabel="Save"
    >
      <Switch {...form.toggle('paysRewards')} label="Reward players who refer a friend" />
      <FieldRow>
        <TextField {...form.field('reward')} label="Reward" inputMode="decimal" />
        <TextField {...form.field('days')} label="Days to qualify" inputMode="numeric" />
      </FieldRow>
      <FieldRow>
        <TextField {...form.field('minDeposit')} label="Deposits to qualify" inputMode="decimal" />
        <TextField {...form.field('minStake')} label="Stakes to qualify" inputMode="decimal" />
      </FieldRow>
      <Switch
        {...form.toggle('takesAffiliates')}
        label="Take affiliate applications"
        hint="The affiliate page shows these as the standard terms."
      />
      <DealFields form={form} />
    </FormPanel>
  );
}
