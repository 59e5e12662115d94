import {
  BONUS_AUDIENCES,
  BONUS_GAMES,
  BONUS_LIMITS,
  BONUS_PRODUCTS,
  BONUS_TYPES,
  CASHBACK_PERIODS,
  type StaffOffer,
} from '@pavilion/contract/bonus';
import { gameNameOf, gamesCountedAs } from '@pavilion/contract/games';
import type { StaffBrand } from '@pavilion/contract/staff';
import { SelectField, Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import {
  brandOptions,
  confirmDone,
  FormPanel,
  inWords,
  languageName,
  optionsOf,
  usePost,
  useRecordForm,
} from '../../kit';
import { type Figure, isPercentage, NEW_OFFER, offerSchema, settingsOf, valuesOf } from './offer-values';
import styles from './offers.module.css';
import { AUDIENCES, TYPE_HINTS } from './wording';

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

interface OfferPanelProps {
  /** Left out, a new one for one of the brands. */
  offer?: StaffOffer;
  brands: readonly StaffBrand[];
  onClose: () => void;
}

export function OfferPanel({ offer, brands, onClose }: OfferPanelProps): ReactElement {
  const [create, update] = [usePost('/admin/offers'), usePost('/admin/offers/:id')];
  // The offer's own name is the English one.
  const languages = [...new Set(brands.flatMap((brand) => brand.languages))].filter((each) => each !== 'en');
  const form = useRecordForm({
    record: offer?.settings ?? NEW_OFFER,
    valuesOf: (settings) => valuesOf(settings, offer?.brandId ?? brands[0]?.id ?? '', languages),
    names: {
      ...Object.fromEntries(languages.map((each) => [each, languageName(each)])),
      translatedNames: 'Name',
      isEnabled: 'Enabled',
    },
    schema: offerSchema,
    async onSubmit(values, seen) {
      const body = settingsOf(values);
      await (offer
        ? update({ params: { id: offer.id }, body: { ...body, seen } })
        : create({ body: { ...body, brandId: values.brandId } }));
      confirmDone('Offer saved');
      onClose();
    },
  });
  const { values, field } = form;
  const isCashback = values.type === 'cashback';
  const figure = (name: Figure | `weights.${string}`, label: string, hint?: string): ReactElement => (
    <TextField key={name} {...field(name)} label={label} hint={hint} inputMode="decimal" autoComplete="off" />
  );

  return (
    <FormPanel
      title={offer ? 'Edit offer' : 'New offer'}
      description="Claims already made keep their terms."
      onClose={onClose}
      form={form}
      submitLabel="Save offer"
      actions={
        form.submitCount > 0 &&
        !form.isValid && (
          <span role="alert" className={styles.problem}>
            Correct the fields marked above.
          </span>
        )
      }
    >
      {!offer && <SelectField {...field('brandId')} label="Brand" options={brandOptions(brands)} />}
      <TextField {...field('name')} label="Name" maxLength={BONUS_LIMITS.nameLength} />
      <SelectField
        {...field('type')}
        label="Type"
        hint={TYPE_HINTS[values.type]}
        options={optionsOf(BONUS_TYPES)}
      />
      <Group title="Reward">
        <TextField {...field('code')} label="Code" autoCapitalize="characters" autoComplete="off" />
        <SelectField {...field('product')} label="Product" options={optionsOf(BONUS_PRODUCTS)} />
        {isCashback ? (
          <SelectField {...field('period')} label="Period" options={optionsOf(CASHBACK_PERIODS)} />
        ) : (
          <>
            <SelectField
              {...field('reward')}
              label="Given as"
              options={[
                { value: 'amount', label: 'Fixed amount' },
                { value: 'percent', label: '% of the deposit' },
              ]}
            />
            {figure('minDeposit', 'Smallest deposit', 'Empty: none is needed.')}
          </>
        )}
        {isPercentage(values)
          ? [figure('percent', 'Percentage'), figure('cap', 'Cap')]
          : figure('amount', 'Amount')}
      </Group>
      <Group title="Rollover">
        {figure(
          'rollover',
          'Multiple of the bonus',
          `Strict brands: ${BONUS_LIMITS.strictRollover} at most.`,
        )}
        {figure('parts', 'Parts')}
        {figure('minOdds', 'Minimum odds', 'Empty: any.')}
        {figure('maxStake', 'Largest counting stake', 'Empty: any.')}
        {figure('days', 'Days to finish')}
      </Group>
      <Group title="Weights, in % of a stake">
        {BONUS_GAMES[values.product].map((game) =>
          figure(
            `weights.${game}`,
            gamesCountedAs(game)
              .map((id) => gameNameOf(id, 'en'))
              .join(', ') || inWords(game),
          ),
        )}
      </Group>
      <SelectField
        {...field('audience')}
        label="Who may claim"
        options={optionsOf(BONUS_AUDIENCES, AUDIENCES)}
      />
      <Group title="Limits, if any">
        {figure('claimsPerPlayer', 'Claims for each player')}
        {figure('maxClaims', 'Claims in all')}
      </Group>
      <TextField
        {...field('startsAt')}
        type="datetime-local"
        label="Starts (UTC)"
        hint="Empty: at once."
        max="2999-12-31T23:59"
      />
      <TextField
        {...field('endsAt')}
        type="datetime-local"
        label="Ends (UTC)"
        hint="Empty: never."
        max="2999-12-31T23:59"
      />
      {languages
        .filter((each) => brands.find(({ id }) => id === values.brandId)?.languages.includes(each))
        .map((language) => (
          <TextField
            key={language}
            {...field(`translatedNames.${language}`)}
            label={`Name in ${languageName(language)}`}
            placeholder={values.name}
            maxLength={BONUS_LIMITS.nameLength}
          />
        ))}
      <Switch {...form.toggle('isEnabled')} label="Enabled" hint="Switched off, it takes no new claims." />
    </FormPanel>
  );
}
