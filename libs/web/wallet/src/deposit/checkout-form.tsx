import { useAction } from '@pavilion/api-client';
import type { GatewayOffer, PaymentLimits } from '@pavilion/contract/cashier';
import { amountToNumber } from '@pavilion/money';
import { Card, CommitButton } from '@pavilion/ui-kit';
import { useFormik } from 'formik';
import { ExternalLink, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { object } from 'yup';
import { startCheckout } from '../api/endpoints';
import { AmountInput } from '../forms/amount-input';
import { Refusal } from '../forms/form-parts';
import styles from '../forms/forms.module.css';
import { useRules } from '../forms/use-rules';
import { CreditPreview } from './credit-preview';
import { useAllowedRange } from './limit-left';

export const isWebAddress = (url: unknown): url is string =>
  typeof url === 'string' && /^https?:\/\//.test(url);

export function CheckoutForm({ offer, limits }: { offer: GatewayOffer; limits: PaymentLimits }): ReactNode {
  const { t } = useTranslation('wallet');
  const navigate = useNavigate();
  const rules = useRules(offer.currency);
  const allowed = useAllowedRange(offer) ?? limits;
  const checkout = useAction(startCheckout);
  const form = useFormik({
    initialValues: { amount: '' },
    validationSchema: object({ amount: rules.amount(limits) }),
    async onSubmit({ amount }) {
      const body = { amount: amountToNumber(rules.readAmount(amount)), rate: offer.rate };
      const sent = (await checkout.send({ body }))?.data;
      if (!sent) return;
      // The history first, so that no second order is opened while the provider loads, or after Back.
      await navigate('/deposit/list');
      if (isWebAddress(sent.checkoutUrl)) location.assign(sent.checkoutUrl);
    },
  });

  return (
    <Card icon={<Zap />} title={offer.name} description={t('checkout.text', { provider: offer.name })}>
      <form className={styles.form} method="post" noValidate onSubmit={form.handleSubmit}>
        <AmountInput form={form} label={t('amount.label')} limits={allowed} currency={offer.currency} />
        <CreditPreview offer={offer} paid={rules.readSum(form.values.amount)} />
        <Refusal action={checkout} />
        <CommitButton
          meaning={String(offer.rate)}
          type="submit"
          size="lg"
          icon={<ExternalLink />}
          busy={checkout.isBusy}
        >
          {t('checkout.submit', { provider: offer.name })}
        </CommitButton>
      </form>
    </Card>
  );
}
