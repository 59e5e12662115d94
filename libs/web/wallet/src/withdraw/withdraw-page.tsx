import { useBrand } from '@pavilion/app-kit';
import { type GatewayOffer, isGateway, SAVED_METHODS } from '@pavilion/contract/cashier';
import { Button, Card, EmptyState, Skeleton } from '@pavilion/ui-kit';
import { History, Landmark, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { gatewaysQuery, savedDetailsQuery } from '../api/endpoints';
import { completeOffer } from '../api/other-providers';
import { CashierFrame } from '../frame/cashier-frame';
import frame from '../frame/frame.module.css';
import { HistoryLink } from '../frame/history-link';
import { LoadError } from '../frame/load-error';
import { PendingNotice } from '../frame/pending-notice';
import { UnlockLink } from '../frame/unlock-link';
import { Unlocked } from '../frame/unlocked';
import { useStatus } from '../frame/use-cashier';
import { useMethodText } from '../frame/use-method-text';
import { AddDetailsPanel } from './add-details-panel';
import { destinationsOf, keyOfSaved } from './destination';
import { DestinationList } from './destination-list';
import { useChoice } from './use-choice';
import styles from './withdraw.module.css';
import { WithdrawForm } from './withdraw-form';

const skeleton = (
  <div className={frame.columns}>
    <Skeleton height={440} />
    <Skeleton height={440} />
  </div>
);

function Withdrawal(): ReactNode {
  const { t } = useTranslation('wallet');
  const { currency } = useBrand();
  const gateways = gatewaysQuery.useQuery();
  const saved = savedDetailsQuery.useQuery();
  const text = useMethodText();
  const savedMethods = [
    ...(gateways.data?.filter(({ own, withdrawal }) => own && withdrawal) ?? []),
    ...(useStatus().data?.savedMethods ?? SAVED_METHODS.map((code) => completeOffer({ code, currency }))),
  ];
  const outside = gateways.data?.filter(({ code }) => isGateway(code));
  const destinations = outside && saved.data ? destinationsOf(saved.data, savedMethods, outside) : [];
  const { shown, isListed, isGone, choose } = useChoice(destinations);
  const [adding, setAdding] = useState<GatewayOffer>();

  if (gateways.isLoading || saved.isLoading) return skeleton;
  if (!gateways.data || !saved.data) return <LoadError query={gateways.data ? saved : gateways} />;
  const unusable = saved.data.filter(
    (each) => each.own && !destinations.some(({ key }) => key === keyOfSaved(each)),
  );
  const nowhere = (
    <Card>
      <EmptyState
        icon={<Landmark />}
        title={t('gateways.none')}
        description={t('gateways.noneText')}
        action={<UnlockLink refusal={{}} fallback="/contactus" />}
      />
    </Card>
  );
  if (!shown && savedMethods.length + unusable.length === 0) return nowhere;

  return (
    <div className={frame.columns}>
      <Card icon={<b>1</b>} title={t('withdraw.where')}>
        <DestinationList
          destinations={destinations}
          unusable={unusable}
          chosenKey={shown?.key}
          onChoose={choose}
        />
        <div className={styles.add}>
          {savedMethods.map((offer) => (
            <Button
              key={offer.code}
              variant="secondary"
              size="sm"
              icon={<Plus />}
              onClick={() => setAdding(offer)}
            >
              {text.adding(offer)}
            </Button>
          ))}
        </div>
      </Card>
      {shown && <WithdrawForm destination={shown} isListed={isListed} isGone={isGone} />}
      {!shown && savedMethods.length === 0 && nowhere}
      {!shown && savedMethods.length > 0 && (
        <Card>
          <EmptyState icon={<Landmark />} title={t('errors.PAYOUT_DETAILS_REQUIRED')} />
        </Card>
      )}
      {adding && (
        <AddDetailsPanel
          offer={adding}
          onClose={(added) => {
            setAdding(undefined);
            if (added) choose(keyOfSaved(added));
          }}
        />
      )}
    </div>
  );
}

export function WithdrawPage(): ReactNode {
  const { t } = useTranslation('wallet');
  const history = <HistoryLink kind="withdrawal" icon={<History aria-hidden />} />;
  return (
    <CashierFrame section="withdrawal" title={t('sections.withdrawal')} actions={history}>
      <PendingNotice kind="withdrawal" />
      <Unlocked kind="withdrawal" skeleton={skeleton}>
        <Withdrawal />
      </Unlocked>
    </CashierFrame>
  );
}
