import { repeated, useAction } from '@pavilion/api-client';
import { useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { type GatewayOffer, isOwnMethod, payoutFields, type SavedDetails } from '@pavilion/contract/cashier';
import { readFields } from '@pavilion/money/payments';
import { CommitButton, SidePanel } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object } from 'yup';
import { saveDetails } from '../api/endpoints';
import { DetailFields } from '../forms/detail-fields';
import { Refusal, SampleButton } from '../forms/form-parts';
import { sampleFields } from '../forms/formats';
import styles from '../forms/forms.module.css';
import { useRules } from '../forms/use-rules';
import { useMethodText } from '../frame/use-method-text';

interface AddDetailsPanelProps {
  /** A method that pays to saved details. */
  offer: GatewayOffer;
  onClose(added?: SavedDetails): void;
}

export function AddDetailsPanel({ offer, onClose }: AddDetailsPanelProps): ReactNode {
  const { t } = useTranslation('wallet');
  const rules = useRules(useBrand().currency);
  // Only our own server is known to keep an account once.
  const save = useAction(useIsProviderMode() ? saveDetails : repeated(saveDetails));
  const text = useMethodText();
  const type = offer.code as SavedDetails['type'];
  const ownFields = offer.own?.fields ?? [];
  const formats = isOwnMethod(type)
    ? Object.fromEntries(ownFields.map(({ id, format }) => [id, format]))
    : payoutFields(type);
  const optional = ownFields.flatMap((field) => (field.optional ? field.id : []));
  const form = useFormik<Record<string, string>>({
    initialValues: {},
    validationSchema: object(rules.fields(formats, optional)),
    async onSubmit(typed) {
      const { values } = readFields(formats, typed);
      const outcome = await save.send({ body: offer.own ? { type, fields: values } : { type, ...values } });
      if (outcome?.step === 'done') onClose(outcome.data);
    },
  });

  return (
    <SidePanel
      open
      title={text.adding(offer)}
      description={t('saved.ownName')}
      closeLabel={t('close')}
      onClose={() => onClose()}
    >
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <SampleButton onFill={() => form.setValues(sampleFields(formats))} />
        <DetailFields form={form} formats={formats} ownFields={ownFields} />
        <Refusal action={save} />
        <CommitButton type="submit" size="lg" busy={save.isBusy}>
          {t('saved.save')}
        </CommitButton>
      </form>
    </SidePanel>
  );
}
