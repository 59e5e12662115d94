import { useAction } from '@pavilion/api-client';
import { notifyDone } from '@pavilion/app-kit';
import { MAX_CLIENT_SEED_LENGTH } from '@pavilion/contract/casino';
import { CommitButton, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { RefreshCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { rotateSeeds } from '../api/rounds';
import { Refusal } from '../frame';
import styles from './fairness.module.css';

/** Made in the browser, after the next server seed's hash is known. */
export const randomClientSeed = (): string =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

export function RotateForm({ nextServerSeedHash }: { nextServerSeedHash: string }): ReactElement {
  const { t } = useTranslation('casino');
  const { send, error } = useAction(rotateSeeds);
  const [suggested] = useState(randomClientSeed);
  const rule = t('fair.clientSeedRule', { max: MAX_CLIENT_SEED_LENGTH });
  const form = useFormik({
    initialValues: { clientSeed: suggested },
    validationSchema: object({
      clientSeed: string().trim().required(rule).max(MAX_CLIENT_SEED_LENGTH, rule),
    }),
    async onSubmit({ clientSeed }, { setValues }) {
      const body = { clientSeed: clientSeed.trim(), nextServerSeedHash };
      if ((await send({ body }))?.step !== 'done') return;
      notifyDone(t('fair.rotated'));
      await setValues({ clientSeed: randomClientSeed() });
    },
  });
  return (
    <form className={styles.stack} onSubmit={form.handleSubmit} noValidate>
      <TextField
        label={t('fair.newClientSeed')}
        hint={rule}
        error={form.errors.clientSeed}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...form.getFieldProps('clientSeed')}
      />
      <CommitButton type="submit" meaning={nextServerSeedHash} icon={<RefreshCw />} busy={form.isSubmitting}>
        {t('fair.rotate')}
      </CommitButton>
      <Refusal error={error} />
    </form>
  );
}
