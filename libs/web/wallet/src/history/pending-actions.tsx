import { useAction } from '@pavilion/api-client';
import { notifyDone, useBackOfficeUrl, useBrand } from '@pavilion/app-kit';
import { HOSTED_CHECKOUT, type PaymentRecord, type RequestKind } from '@pavilion/contract/cashier';
import { Button, buttonClass, Confirm } from '@pavilion/ui-kit';
import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cancelRequest } from '../api/endpoints';
import { isWebAddress } from '../deposit/checkout-form';
import { ButtonLink } from '../frame/button-link';

export function PendingActions({ kind, request }: { kind: RequestKind; request: PaymentRecord }): ReactNode {
  const { t } = useTranslation('wallet');
  const { protectionProfile } = useBrand();
  const [isAsking, setIsAsking] = useState(false);
  const { id, checkoutUrl } = request;
  const cancelling = useAction(cancelRequest[kind], { subject: id });
  const queue = useBackOfficeUrl(`/${kind}s?id=${id}`);

  if (request.mode === HOSTED_CHECKOUT) {
    if (!isWebAddress(checkoutUrl)) return null;
    return (
      <a className={buttonClass({ size: 'sm' })} href={checkoutUrl} rel="noreferrer">
        {t('checkout.resume')}
      </a>
    );
  }

  async function cancel(): Promise<void> {
    const outcome = await cancelling.send({ body: { id } });
    setIsAsking(false);
    if (outcome?.step === 'done') notifyDone(t('cancel.done'));
  }

  return (
    <>
      {kind === 'deposit' && request.own && (
        <ButtonLink to={`/deposit/${request.mode}?id=${id}`} size="sm">
          {t('transfer.details')}
        </ButtonLink>
      )}
      {(kind === 'deposit' || protectionProfile !== 'strict') && (
        <Button variant="secondary" size="sm" onClick={() => setIsAsking(true)}>
          {t('cancel.ask')}
        </Button>
      )}
      {queue && (
        <a className={buttonClass({ size: 'sm' })} href={queue} target="_blank" rel="noreferrer">
          {t('sample.queue')}
          <ExternalLink aria-hidden />
        </a>
      )}
      <Confirm
        danger
        open={isAsking}
        title={t('cancel.title')}
        description={t(`cancel.${kind}`, { amount: request.amount })}
        confirmLabel={t('cancel.confirm')}
        cancelLabel={t('cancel.keep')}
        busy={cancelling.isBusy}
        onConfirm={cancel}
        onCancel={() => setIsAsking(false)}
      />
    </>
  );
}
