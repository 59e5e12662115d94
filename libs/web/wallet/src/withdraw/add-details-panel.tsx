import { repeated, useAction } from '@pavilion/api-client';
import { useBrand, useIsProviderMode } from '@pavilion/app-kit';
import { payoutFields, type SavedDetails } from '@pavilion/contract/cashier';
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

interface AddDetailsPanelProps {
  type: SavedDetails['type'];
  onClose(added?: SavedDetails): void;
}

export function AddDetailsPanel({ type, onClose }: AddDetailsPanelProps): ReactNode {
  const { t } = useTranslation('wallet');
  const rules = useRules(useBrand().currency);
  // Only our own server is known to keep an account once.
  const save = useAction(useIsProviderMode() ? saveDetails : repeated(saveDetails));
  const formats = payoutFields(type);
  const form = useFormik<Record<string, string>>({
    initialValues: {},
    validationSchema: object(rules.fields(formats)),
    async onSubmit(typed) {
      const outcome = await save.send({ body: { type, ...readFields(formats, typed).values } });
      if (outcome?.step === 'done') onClose(outcome.data);
    },
  });

  return (
    <SidePanel
      open
      title={t(`saved.add.${type}`)}
      description={t('saved.ownName')}
      closeLabel={t('close')}
      onClose={() => onClose()}
    >
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <SampleButton onFill={() => form.setValues(sampleFields(formats))} />
        <DetailFields form={form} formats={formats} />
        <Refusal action={save} />
        <CommitButton type="submit" size="lg" busy={save.isBusy}>
          {t('saved.save')}
        </CommitButton>
      </form>
    </SidePanel>
  );
}
