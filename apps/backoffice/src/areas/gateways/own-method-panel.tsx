import type { BrandGateways, OwnMethod, OwnMethodSettings } from '@pavilion/contract/cashier';
import { Notice, TextArea, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import {
  ActionButton,
  confirmDone,
  FormPanel,
  languageName,
  Select,
  usePost,
  useRecordForm,
} from '../../kit';
import styles from './gateways.module.css';
import { currencyIn, ownMethodRules, readMethod, typedMethod } from './own-method-form';
import { ReceivingLines, WithdrawalFields, wordingField } from './own-method-lines';
import { DirectionFields, RateField } from './terms-fields';

interface OwnMethodPanelProps {
  /** As it was when the panel opened, since the rate and the limits are typed in its currency. */
  brand: BrandGateways;
  /** A starting point has no code yet. */
  method: OwnMethod & Partial<OwnMethodSettings>;
  onClose: () => void;
}

export function OwnMethodPanel({ brand, method, onClose }: OwnMethodPanelProps): ReactElement {
  const { code, title, lapse: _lapse, ...record } = method;
  const { brandId, currency: walletCurrency } = brand;
  const add = usePost('/admin/brands/:brandId/methods');
  const change = usePost('/admin/brands/:brandId/methods/:code');
  const remove = usePost('/admin/brands/:brandId/methods/:code/remove');
  const languages = [...new Set([...brand.languages, ...Object.keys(record.name)])];
  const [language, setLanguage] = useState(languages[0] ?? 'en');

  const form = useRecordForm({
    record,
    valuesOf: (seen) => typedMethod(seen, languages),
    names: {
      ...Object.fromEntries(languages.map((tag) => [tag, `in ${languageName(tag)}`])),
      receiving: 'The list of receiving details',
      fields: 'What a withdrawal asks for',
    },
    schema: ownMethodRules(brand),
    async onSubmit(typed, seen) {
      const body = { ...readMethod(typed, walletCurrency), walletCurrency };
      const saved = await (code
        ? change({ params: { brandId, code }, body: { ...body, seen } })
        : add({ params: { brandId }, body }));
      confirmDone(`${saved.title} saved`);
      onClose();
    },
  });
  const writing = { form, language, languages };
  const currency = currencyIn(form.values.currency);

  const removal = code && (
    <ActionButton
      label="Remove"
      variant="danger"
      question={`Remove ${title}?`}
      description="Players can no longer choose it. Requests already made stay as they are, and you still decide them."
      done={`${title} removed`}
      run={() => remove({ params: { brandId, code } }).then(onClose)}
    />
  );

  return (
    <FormPanel
      title={title ?? 'New payment method'}
      description={`${brand.name}. Limits are in ${walletCurrency}. Each deposit gets a reference, which the bank import matches.`}
      onClose={onClose}
      form={form}
      submitLabel={code ? 'Save' : 'Add method'}
      actions={removal}
    >
      <div className={styles.pair}>
        <TextField label="Name" autoComplete="off" {...wordingField(writing, 'name')} />
        <Select
          label="Language of the texts"
          options={languages.map((value) => ({ value, label: languageName(value) }))}
          value={language}
          onChange={setLanguage}
        />
      </div>
      <TextArea label="Instructions" rows={2} {...wordingField(writing, 'instructions')} />
      <div className={styles.pair}>
        <TextField
          label="Currency"
          autoComplete="off"
          {...form.field('currency')}
          // A rate is for one pair of currencies.
          onChange={({ target }) => void form.setValues({ ...form.values, currency: target.value, rate: '' })}
        />
      </div>
      {currency !== walletCurrency && <RateField form={form} from={currency} to={walletCurrency} />}
      <ReceivingLines writing={writing} isPlay={brand.moneyMode === 'play'} />
      <DirectionFields form={form} noun="Deposit" />
      <DirectionFields form={form} noun="Withdrawal" />
      <WithdrawalFields writing={writing} />
      {form.submitCount > 0 && !form.isValid && (
        <Notice tone="negative">Not saved. Correct the marked fields above.</Notice>
      )}
    </FormPanel>
  );
}
