import { notifyDone, useErrorText, useIsProviderMode } from '@pavilion/app-kit';
import { BONUS_CODE_PATTERN, BONUS_LIMITS, cleanBonusCode } from '@pavilion/contract/bonus';
import { Button, Card, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { object, string } from 'yup';
import { useClaimBonusMutation, useLazyBonusOfferQuery } from '../endpoints';
import styles from './offers.module.css';

/** It leads to the offer's terms. Another provider has no call for those, so there it claims at once. */
export function CodeForm(): ReactElement {
  const { t } = useTranslation('bonus');
  const errorText = useErrorText();
  const navigate = useNavigate();
  const isProviderMode = useIsProviderMode();
  const [find] = useLazyBonusOfferQuery();
  const [claim] = useClaimBonusMutation();
  const isWellFormed = (typed = ''): boolean =>
    isProviderMode || !typed || BONUS_CODE_PATTERN.test(cleanBonusCode(typed));

  const form = useFormik({
    initialValues: { code: '' },
    validationSchema: object({
      code: string().trim().required('code.empty').test('form', 'code.malformed', isWellFormed),
    }),
    async onSubmit({ code }, { setStatus, resetForm }) {
      const { error } = await (isProviderMode ? claim({ code: code.trim() }) : find(cleanBonusCode(code)));
      if (error) return setStatus({ code, error });
      if (!isProviderMode) return void navigate(`/bonus/${cleanBonusCode(code)}`);
      notifyDone(t('offer.done'));
      resetForm();
    },
  });
  const refused = form.status as { code: string; error: unknown } | undefined;
  const problem = form.submitCount > 0 && form.errors.code ? t(form.errors.code) : undefined;

  return (
    <Card title={t('code.title')} icon={<KeyRound aria-hidden />}>
      <form className={styles.stack} noValidate onSubmit={form.handleSubmit}>
        <TextField
          {...form.getFieldProps('code')}
          label={t('code.label')}
          error={problem ?? (refused?.code === form.values.code ? errorText(refused.error) : undefined)}
          maxLength={BONUS_LIMITS.typedCodeLength}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
        />
        <Button block type="submit" variant="secondary" busy={form.isSubmitting}>
          {t(isProviderMode ? 'offer.claim' : 'code.find')}
        </Button>
      </form>
    </Card>
  );
}
