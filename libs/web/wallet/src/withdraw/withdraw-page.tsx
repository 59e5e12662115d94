import { useBrand } from '@pavilion/app-kit';
import { isGateway, SAVED_METHODS, type SavedMethod } from '@pavilion/contract/cashier';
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
import { Unlocked } from '../frame/unlocked';
import { useStatus } from '../frame/use-cashier';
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
  const savedMethods =
    useStatus().data?.savedMethods ?? SAVED_METHODS.map((code) => completeOffer({ code, currency }));
  const outside = gateways.data?.filter(({ code }) => isGateway(code));
  const destinations = outside && saved.data ? destinationsOf(saved.data, savedMethods, outside) : [];
  const { shown, isListed, isGone, choose } = useChoice(destinations);
  const [adding, setAdding] = useState<SavedMethod>();

  if (gateways.isLoading || saved.isLoading) return skeleton;
  if (!gateways.data || !saved.data) return <LoadError query={gateways.data ? saved : gateways} />;

  return (
    <div className={frame.columns}>
      <Card icon={<b>1</b>} title={t('withdraw.where')}>
        <DestinationList destinations={destinations} chosenKey={shown?.key} onChoose={choose} />
        <div className={styles.add}>
          {SAVED_METHODS.filter((type) => savedMethods.some(({ code }) => code === type)).map((type) => (
            <Button key={type} variant="secondary" size="sm" icon={<Plus />} onClick={() => setAdding(type)}>
              {t(`saved.add.${type}`)}
            </Button>
          ))}
        </div>
      </Card>
      {shown ? (
        <WithdrawForm destination={shown} isListed={isListed} isGone={isGone} />
      ) : (
        <Card>
          <EmptyState
            icon={<Landmark />}
            title={t(savedMethods.length > 0 ? 'errors.PAYOUT_DETAILS_REQUIRED' : 'gateways.none')}
          />
        </Card>
      )}
      {adding && (
        <AddDetailsPanel
          type={adding}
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
