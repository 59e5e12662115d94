import { useAction } from '@pavilion/api-client';
import { notifyDone, useErrorText, useIsProviderMode } from '@pavilion/app-kit';
import { BONUS_CODE_PATTERN, BONUS_LIMITS, cleanBonusCode } from '@pavilion/contract/bonus';
import { useAppDispatch } from '@pavilion/session';
import { Button, Card, TextField } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { object, string } from 'yup';
import { claimBonus, offerQuery } from '../endpoints';
import styles from './offers.module.css';

/** It leads to the offer's terms. Another provider has no call for those, so there it claims at once. */
export function CodeForm(): ReactElement {
  const { t } = useTranslation('bonus');
  const errorText = useErrorText();
  const navigate = useNavigate();
  const isProviderMode = useIsProviderMode();
  const dispatch = useAppDispatch();
  const claim = useAction(claimBonus);
  const isWellFormed = (typed = ''): boolean =>
    isProviderMode || !typed || BONUS_CODE_PATTERN.test(cleanBonusCode(typed));

  const form = useFormik({
    initialValues: { code: '' },
    validationSchema: object({
      code: string().trim().required('code.empty').test('form', 'code.malformed', isWellFormed),
    }),
    async onSubmit({ code }, { setStatus, resetForm }) {
      const answer = await (isProviderMode
        ? claim.send({ body: { code: code.trim() } })
        : dispatch(offerQuery.read({ params: { code: cleanBonusCode(code) } })));
      if (!answer) return;
      if (answer.error) return setStatus({ code, error: answer.error });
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
