import { useAction } from '@pavilion/api-client';
import type { Gateway } from '@pavilion/contract';
import {
  DEPOSIT_EXPIRY_DAYS,
  GATEWAY_RULES,
  type GatewayOffer,
  type PaymentLimits,
} from '@pavilion/contract/cashier';
import { exactToDecimal, readFields } from '@pavilion/money/payments';
import { Card, CommitButton, samplePicture } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { mixed, object } from 'yup';
import { createDeposit } from '../api/endpoints';
import { AmountInput } from '../forms/amount-input';
import { DetailFields } from '../forms/detail-fields';
import { PictureField, Refusal, SampleButton } from '../forms/form-parts';
import { sampleAmount, sampleFields } from '../forms/formats';
import styles from '../forms/forms.module.css';
import { useRules } from '../forms/use-rules';
import type { KeyIn } from '../texts';
import { CreditPreview } from './credit-preview';
import { useAllowedRange } from './limit-left';

interface DepositFormProps {
  gateway: Gateway;
  offer: GatewayOffer;
  limits: PaymentLimits;
}

export function DepositForm({ gateway, offer, limits }: DepositFormProps): ReactNode {
  const { t } = useTranslation('wallet');
  const navigate = useNavigate();
  const rules = useRules(offer.currency, GATEWAY_RULES[gateway].decimals);
  // Only shown: over the player's own limit, the server's refusal says more.
  const allowed = useAllowedRange(offer) ?? limits;
  const deposit = useAction(createDeposit);
  const [progress, setProgress] = useState<number>();
  const formats = { utr: GATEWAY_RULES[gateway].reference satisfies KeyIn<'references'> };

  const form = useFormik({
    initialValues: { amount: '', utr: '', image: null as File | null },
    validationSchema: object({
      amount: rules.amount(limits),
      ...rules.fields(formats),
      image: mixed().required(t('deposit.screenshotMissing')),
    }),
    async onSubmit({ amount, utr, image }) {
      const sum = rules.readSum(amount);
      const body = {
        gateway,
        amount: sum === null ? amount : exactToDecimal(sum),
        rate: offer.rate,
        ...readFields(formats, { utr }).values,
        image: image ?? undefined,
      };
      const sent = (await deposit.send({ body, onProgress: setProgress }))?.data;
      if (sent) await navigate('/deposit/list', { state: { sentId: sent.id } });
    },
  });

  async function fillWithSamples(): Promise<void> {
    const amount = sampleAmount(1000, allowed.min, allowed.max);
    const { utr = '' } = sampleFields(formats);
    const lines = [`${amount} ${offer.currency}`, offer.receiving?.accountName ?? '', utr];
    const image = await samplePicture({
      fileName: 'sample-receipt.png',
      title: t('sample.receipt'),
      lines,
      mark: t('sample.mark'),
    });
    await form.setValues({ amount, utr, image });
  }

  return (
    <Card icon={<b>2</b>} title={t('deposit.report')} description={t('deposit.reportText')}>
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <SampleButton onFill={fillWithSamples} />
        <AmountInput form={form} label={t('deposit.amount')} limits={allowed} currency={offer.currency} />
        <DetailFields form={form} formats={formats} />
        <PictureField
          required
          label={t('deposit.screenshot')}
          hint={t('file.hint')}
          error={form.submitCount > 0 && (form.errors.image as string | undefined)}
          file={form.values.image}
          progress={deposit.isBusy ? progress : undefined}
          onFileChange={(file) => void form.setFieldValue('image', file)}
        />
        <CreditPreview offer={offer} paid={rules.readSum(form.values.amount)} />
        <Refusal action={deposit} />
        <CommitButton meaning={String(offer.rate)} type="submit" size="lg" busy={deposit.isBusy}>
          {t('deposit.submit')}
        </CommitButton>
        <p className={styles.note}>{t('deposit.terms', { days: DEPOSIT_EXPIRY_DAYS })}</p>
      </form>
    </Card>
  );
}
