import { useAction } from '@pavilion/api-client';
import type { GatewayOffer, PaymentLimits, PaymentRecord } from '@pavilion/contract/cashier';
import { amountToNumber } from '@pavilion/money';
import { Card, CommitButton } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { object } from 'yup';
import { startTransfer } from '../api/endpoints';
import { AmountInput } from '../forms/amount-input';
import { Refusal } from '../forms/form-parts';
import styles from '../forms/forms.module.css';
import { useRules } from '../forms/use-rules';
import { CreditPreview } from './credit-preview';
import { useAllowedRange } from './limit-left';

interface TransferFormProps {
  offer: GatewayOffer;
  limits: PaymentLimits;
  onOpened(deposit: PaymentRecord): void;
}

/** Opens a deposit by one of the brand's own methods. Its account is shown only then, beside its reference. */
export function TransferForm({ offer, limits, onOpened }: TransferFormProps): ReactNode {
  const { t } = useTranslation('wallet');
  const rules = useRules(offer.currency);
  const allowed = useAllowedRange(offer) ?? limits;
  const transfer = useAction(startTransfer);
  const form = useFormik({
    initialValues: { amount: '' },
    validationSchema: object({ amount: rules.amount(limits) }),
    async onSubmit({ amount }) {
      const body = {
        gateway: offer.code,
        amount: amountToNumber(rules.readAmount(amount)),
        rate: offer.rate,
      };
      const opened = (await transfer.send({ body }))?.data;
      if (opened) onOpened(opened);
    },
  });

  return (
    <Card icon={<b>1</b>} title={t('transfer.choose')} description={t('transfer.chooseText')}>
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <AmountInput form={form} label={t('amount.label')} limits={allowed} currency={offer.currency} />
        <CreditPreview offer={offer} paid={rules.readSum(form.values.amount)} />
        <Refusal action={transfer} />
        <CommitButton
          meaning={`${offer.currency} ${offer.rate}`}
          type="submit"
          size="lg"
          busy={transfer.isBusy}
        >
          {t('transfer.submit')}
        </CommitButton>
      </form>
    </Card>
  );
}
