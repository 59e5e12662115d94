import { useAction } from '@pavilion/api-client';
import { useBrand, useFormat } from '@pavilion/app-kit';
import { isGateway, payoutFields } from '@pavilion/contract/cashier';
import { amountFromWire, amountToDecimal, amountToNumber, floorToCent, minAmount } from '@pavilion/money';
import { PAR, payoutFor, rateFromNumber, readFields } from '@pavilion/money/payments';
import { selectWallet, useAppSelector } from '@pavilion/session';
import { Button, Card, CommitButton, Notice } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { withdrawThroughGateway, withdrawToSaved } from '../api/endpoints';
import { AmountInput } from '../forms/amount-input';
import { DetailFields } from '../forms/detail-fields';
import { PictureField, Preview, Refusal, SampleButton } from '../forms/form-parts';
import { sampleAmount, sampleFields } from '../forms/formats';
import styles from '../forms/forms.module.css';
import { useRules } from '../forms/use-rules';
import { useMethodText } from '../frame/use-method-text';
import { type Destination, endOf } from './destination';

interface WithdrawFormProps {
  destination: Destination;
  isListed: boolean;
  isGone: boolean;
}

/** It outlives a change of destination, so that the amount is kept. */
export function WithdrawForm({ destination, isListed, isGone }: WithdrawFormProps): ReactNode {
  const { offer, limits, saved } = destination;
  const { t } = useTranslation('wallet');
  const { currency, protectionProfile } = useBrand();
  const format = useFormat();
  const text = useMethodText();
  const rules = useRules(currency);
  const navigate = useNavigate();
  const toSaved = useAction(withdrawToSaved);
  const throughGateway = useAction(withdrawThroughGateway);
  const isBusy = toSaved.isBusy || throughGateway.isBusy;
  const [progress, setProgress] = useState<number>();
  const [triedKey, setTriedKey] = useState<string>();
  const [picture, setPicture] = useState<{ code: string; file?: File }>();
  const image = picture?.code === offer.code ? picture.file : undefined;

  const balance = amountFromWire(Math.max(useAppSelector(selectWallet)?.balance ?? 0, 0));
  const available = floorToCent(balance);
  const most = minAmount(available, amountFromWire(limits.max));
  const formats = isGateway(offer.code) ? payoutFields(offer.code) : {};

  const form = useFormik<Record<string, string> & { amount: string }>({
    initialValues: { amount: '' },
    validationSchema: object({
      amount: rules.amount(limits, amountToNumber(available)),
      ...rules.fields(formats),
    }),
    async onSubmit(typed) {
      const amount = amountToNumber(rules.readAmount(typed.amount));
      // The destination may have been changed while a request is on its way.
      if (isBusy) return;
      (saved ? throughGateway : toSaved).reset();
      setTriedKey(destination.key);
      const { values } = readFields(formats, typed);
      const outcome = await (isGateway(offer.code)
        ? throughGateway.send({
            body: { gateway: offer.code, amount, rate: offer.rate, ...values, image },
            onProgress: image && setProgress,
          })
        : toSaved.send({ body: { amount, bankId: saved?.id, rate: offer.own && offer.rate } }));
      if (outcome?.data) await navigate('/withdrawlist', { state: { sentId: outcome.data.id } });
    },
  });
  // A refusal that was about one destination says nothing of the next.
  const isAboutThis = triedKey === destination.key;
  const refusal = [toSaved, throughGateway].find(
    ({ step }) => step === 'unknown' || (step === 'refused' && isAboutThis),
  );
  const payout = payoutFor(rules.readAmount(form.values.amount), rateFromNumber(offer.rate) ?? PAR);
  const sample = sampleAmount(100, limits.min, amountToNumber(most));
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
        <SampleButton onFill={() => form.setValues({ ...sampleFields(formats), amount: sample })} />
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
            file={image ?? null}
            progress={isBusy && image ? progress : undefined}
            onFileChange={(file) => setPicture({ code: offer.code, file: file ?? undefined })}
          />
        )}
        <Preview
          label={t('withdraw.payout')}
          value={text.sum(payout, offer.currency)}
          note={saved && !offer.own ? undefined : text.rate(offer)}
        />
        {isGone ? (
          <Notice tone="negative">{t('withdraw.gone')}</Notice>
        ) : (
          refusal && <Refusal action={refusal} />
        )}
        <CommitButton
          meaning={`${destination.key} ${offer.rate}`}
          type="submit"
          size="lg"
          busy={isBusy}
          disabled={!isListed}
        >
          {t('withdraw.submit')}
        </CommitButton>
        <p className={styles.note}>{t(`withdraw.terms.${protectionProfile}`)}</p>
      </form>
    </Card>
  );
}
