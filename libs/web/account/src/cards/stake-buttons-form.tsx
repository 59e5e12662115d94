import { useBrand, useFormat } from '@pavilion/app-kit';
import { MAX_STAKE_BUTTONS } from '@pavilion/contract/accounts';
import { amountToNumber, parseTypedAmount } from '@pavilion/money';
import { AmountField, Button } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../profile.module.css';
import { useSavePreferences } from './use-save-preferences';

export function StakeButtonsForm({ stakes }: { stakes: number[] }): ReactNode {
  const { t } = useTranslation('account');
  const { locale } = useFormat();
  const { minStake: min, maxStake: max } = useBrand();
  const { save } = useSavePreferences();
  const messageId = useId();

  /** A stake, what is wrong with the text, or neither for a blank. */
  function read(text: string): { stake?: number; problem?: string } {
    const typed = parseTypedAmount(text, locale);
    if (!typed.ok)
      return typed.reason === 'empty' ? {} : { problem: t(`stakes.problems.${typed.reason}`, { text }) };
    const stake = amountToNumber(typed.amount);
    return stake >= min && stake <= max
      ? { stake }
      : { problem: t('errors.STAKE_BUTTON_RANGE', { min, max }) };
  }
  const stakesIn = (texts: string[]): number[] => texts.flatMap((text) => read(text).stake ?? []);
  const problemIn = (texts: string[]): string | undefined =>
    texts.map((text) => read(text).problem).find(Boolean) ??
    (stakesIn(texts).length > 0 ? undefined : t('stakes.none'));

  const form = useFormik({
    enableReinitialize: true,
    initialValues: {
      texts: Array.from(
        { length: MAX_STAKE_BUTTONS },
        (_, at) => stakes[at]?.toLocaleString(locale, { useGrouping: false }) ?? '',
      ),
    },
    async onSubmit({ texts }) {
      if (!problemIn(texts)) await save({ stakeButtons: stakesIn(texts) });
    },
  });
  const { texts } = form.values;
  const problem = form.submitCount > 0 && problemIn(texts);

  return (
    <form className={styles.setting} noValidate onSubmit={form.handleSubmit}>
      <h3>{t('stakes.title')}</h3>
      <div className={styles.stakes}>
        {texts.map((text, at) => (
          <AmountField
            key={at}
            hideLabel
            label={t('stakes.label', { position: at + 1 })}
            value={text}
            maxLength={20}
            aria-describedby={messageId}
            aria-invalid={Boolean(problem && read(text).problem)}
            onValueChange={(typed) => void form.setFieldValue(`texts.${at}`, typed)}
          />
        ))}
      </div>
      <p id={messageId} className={problem ? styles.problem : styles.hint} aria-live="polite">
        {problem || t('stakes.hint')}
      </p>
      <div className={styles.actions}>
        <Button type="submit" variant={form.dirty ? 'primary' : 'secondary'} busy={form.isSubmitting}>
          {t('stakes.save')}
        </Button>
      </div>
    </form>
  );
}
