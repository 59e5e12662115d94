import { useAction } from '@pavilion/api-client';
import { useErrorText, useFormat } from '@pavilion/app-kit';
import {
  LIMIT_PERIODS,
  type LimitKind,
  type LimitPeriod,
  MAX_LIMIT_AMOUNT,
  type PlayerLimit,
} from '@pavilion/contract/protection';
import { amountToNumber, parseTypedAmount } from '@pavilion/money';
import { AmountField, CommitButton, Notice, Segmented, showToast, SidePanel } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { changeLimit } from '../endpoints';
import styles from '../protection.module.css';

interface LimitFormProps {
  kind: LimitKind;
  period: LimitPeriod;
  /** Those of this kind that are in force. */
  limits: readonly PlayerLimit[];
  onClose: () => void;
}

export function LimitForm({ kind, period, limits, onClose }: LimitFormProps): ReactNode {
  const { t } = useTranslation('protection');
  const { locale } = useFormat();
  const errorText = useErrorText();
  const { send: change, error, isBusy } = useAction(changeLimit);

  /** The amount, or what is wrong with it. */
  function read(text = ''): number | string {
    const typed = parseTypedAmount(text, locale);
    if (!typed.ok) return t(`form.problems.${typed.reason}`);
    const amount = amountToNumber(typed.amount);
    return amount > MAX_LIMIT_AMOUNT ? t('form.tooHigh', { max: MAX_LIMIT_AMOUNT }) : amount;
  }

  const limitFor = (chosen: LimitPeriod): number | undefined =>
    limits.find((limit) => limit.period === chosen)?.amount;
  const loosens = (chosen: LimitPeriod, amount: number | null): boolean =>
    amount === null || amount > (limitFor(chosen) ?? Infinity);

  async function send(chosen: LimitPeriod, amount: number | null): Promise<void> {
    const body = { kind, period: chosen, amount, atOnce: !loosens(chosen, amount) };
    const data = (await change({ body }))?.data;
    if (!data) return;
    const isWaiting = data.pending.some((each) => each.kind === kind && each.period === chosen);
    showToast({ kind: 'success', message: t(isWaiting ? 'form.asked' : 'form.saved') });
    onClose();
  }

  const form = useFormik({
    initialValues: { period, amount: '' },
    validationSchema: object({
      amount: string().test((text, { createError }) => {
        const result = read(text);
        return typeof result === 'number' || createError({ message: result });
      }),
    }),
    onSubmit: (values) => send(values.period, Number(read(values.amount))),
  });
  const current = limitFor(form.values.period);
  const typed = read(form.values.amount);
  const isRise = typeof typed === 'number' && loosens(form.values.period, typed);

  return (
    <SidePanel
      open
      title={t(`kinds.${kind}.name`)}
      description={t(`kinds.${kind}.counts`)}
      closeLabel={t('close')}
      onClose={onClose}
    >
      <form className={styles.stack} noValidate onSubmit={form.handleSubmit}>
        <Segmented
          block
          label={t('form.period')}
          value={form.values.period}
          onChange={(value) => void form.setFieldValue('period', value)}
          options={LIMIT_PERIODS.map((value) => ({ value, label: t(`periods.${value}`) }))}
        />
        <AmountField
          name="amount"
          label={t('form.amount')}
          hint={
            current !== undefined &&
            `${t('form.current', { amount: current })} ${t(`per.${form.values.period}`)}`
          }
          error={form.submitCount > 0 ? form.errors.amount : undefined}
          value={form.values.amount}
          onValueChange={(text) => void form.setFieldValue('amount', text)}
        />
        <p className={styles.muted}>{t('limits.rule')}</p>
        {error && <Notice tone="negative">{errorText(error)}</Notice>}
        <CommitButton meaning={String(current)} type="submit" busy={isBusy}>
          {t(isRise ? 'form.askRise' : 'form.save')}
        </CommitButton>
        {current !== undefined && (
          <CommitButton
            variant="secondary"
            disabled={isBusy}
            onClick={() => void send(form.values.period, null)}
          >
            {t('form.askRemoval')}
          </CommitButton>
        )}
      </form>
    </SidePanel>
  );
}
