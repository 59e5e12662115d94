import { useBrand, useFormat } from '@pavilion/app-kit';
import { payoutFields } from '@pavilion/contract/cashier';
import {
  amountFromWire,
  amountToDecimal,
  amountToNumber,
  floorToCent,
  minAmount,
  ZERO,
} from '@pavilion/money';
import { PAR, payoutFor, rateFromNumber, readFields } from '@pavilion/money/payments';
import { selectWallet, useAppSelector } from '@pavilion/session';
import { Button, Card } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { AmountInput } from '../forms/amount-input';
import { DetailFields } from '../forms/detail-fields';
import { PictureField, Preview, Refusal, SampleButton } from '../forms/form-parts';
import styles from '../forms/forms.module.css';
import { sampleAmount, sampleFields } from '../forms/samples';
import { useRules } from '../forms/use-rules';
import { useSendRequest } from '../forms/use-send-request';
import { useMethodText } from '../frame/use-method-text';
import { type Destination, endOf } from './destination';

/** It outlives a change of destination, so that the amount is kept. */
export function WithdrawForm({
  destination: { offer, limits, saved },
}: {
  destination: Destination;
}): ReactNode {
  const { t } = useTranslation('wallet');
  const { currency, protectionProfile } = useBrand();
  const format = useFormat();
  const text = useMethodText();
  const rules = useRules();
  const navigate = useNavigate();
  const { send, refusal, progress } = useSendRequest();
  const [picture, setPicture] = useState<{ code: string; file: File | null }>();
  const image = picture?.code === offer.code ? picture.file : null;

  const balance = amountFromWire(Math.max(useAppSelector(selectWallet)?.balance ?? 0, 0));
  const available = floorToCent(balance);
  const most = minAmount(available, amountFromWire(limits.max));
  const formats = saved ? {} : payoutFields(offer.code);

  const form = useFormik<Record<string, string> & { amount: string }>({
    initialValues: { amount: '' },
    validationSchema: object({
      amount: rules.amount(limits, currency, amountToNumber(available)),
      ...rules.fields(formats),
    }),
    async onSubmit(typed) {
      const amount = amountToNumber(rules.readAmount(typed.amount) ?? ZERO);
      const sent = await (saved
        ? send('/withdrawRequest/create', { amount, bankId: saved.id })
        : send('/withdrawRequest/dynamic', {
            gateway: offer.code,
            amount,
            rate: offer.rate,
            ...readFields(formats, typed).values,
            image,
          }));
      if (sent) await navigate('/withdrawlist', { state: { sentId: sent.id } });
    },
  });
  const payout = payoutFor(rules.readAmount(form.values.amount) ?? ZERO, rateFromNumber(offer.rate) ?? PAR);
  const all = (
    <Button
      variant="ghost"
      size="sm"
      onClick={() => void form.setFieldValue('amount', amountToDecimal(most))}
    >
      {t('withdraw.all')}
    </Button>
  );

  return (
    <Card
      icon={<b>2</b>}
      title={t('withdraw.to', { method: saved ? endOf(saved) : offer.name })}
      description={t('withdraw.available', { amount: format.money(available) })}
    >
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <SampleButton
          onFill={() =>
            form.setValues({
              ...sampleFields(formats),
              amount: sampleAmount(100, limits.min, amountToNumber(most)),
            })
          }
        />
        <AmountInput
          form={form}
          label={t('amount.label')}
          limits={limits}
          currency={currency}
          trailing={all}
        />
        <DetailFields form={form} formats={formats} />
        {!saved && (
          <PictureField
            label={t('withdraw.picture')}
            hint={t('file.hint')}
            file={image}
            progress={progress}
            onFileChange={(file) => setPicture({ code: offer.code, file })}
          />
        )}
        <Preview
          label={t('withdraw.payout')}
          value={text.sum(payout, offer.currency)}
          note={saved ? undefined : text.rate(offer)}
        />
        <Refusal refusal={refusal} />
        <Button type="submit" size="lg" busy={form.isSubmitting}>
          {t('withdraw.submit')}
        </Button>
        <p className={styles.note}>{t(`withdraw.terms.${protectionProfile}`)}</p>
      </form>
    </Card>
  );
}
