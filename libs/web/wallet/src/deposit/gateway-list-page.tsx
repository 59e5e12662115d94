import type { GatewayOffer } from '@pavilion/contract/cashier';
import { Card, EmptyState, Skeleton } from '@pavilion/ui-kit';
import { ChevronRight, History, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { gatewaysQuery, operatorAccountsQuery } from '../api/endpoints';
import { CashierFrame } from '../frame/cashier-frame';
import { HistoryLink } from '../frame/history-link';
import { LoadError } from '../frame/load-error';
import { MethodMark } from '../frame/method-mark';
import { UnlockLink } from '../frame/unlock-link';
import { Unlocked } from '../frame/unlocked';
import { useMethodText } from '../frame/use-method-text';
import styles from './deposit.module.css';
import { LimitLeft, useAllowedRange } from './limit-left';

const skeleton = (
  <div className={styles.gateways}>
    {[1, 2, 3, 4, 5].map((key) => (
      <Skeleton key={key} height={148} />
    ))}
  </div>
);

function GatewayTile({ offer }: { offer: GatewayOffer }): ReactNode {
  const { t } = useTranslation('wallet');
  const text = useMethodText();
  const { code, currency, deposit, own } = offer;
  const allowed = useAllowedRange(offer);
  if (!deposit) return null;
  const min = text.sum(deposit.min, currency);
  const range = allowed
    ? t('amount.limits', { min, max: text.sum(allowed.max, currency) })
    : t('limit.tooLittle', { min });
  return (
    <li>
      <Link to={`/deposit/${code}`} className={styles.gateway}>
        <MethodMark method={code} large />
        <span className={styles.name}>
          <strong>{own ? text.worded(own.name) : offer.name}</strong>
          {own ? t('transfer.about', { currency }) : t(`methods.${code}.about`)}
        </span>
        <ChevronRight size={18} aria-hidden />
        <span className={styles.terms}>
          <span>{range}</span>
          <span>{text.rate(offer)}</span>
        </span>
      </Link>
    </li>
  );
}

function Gateways(): ReactNode {
  const { t } = useTranslation('wallet');
  const gateways = gatewaysQuery.useQuery();
  const offers = gateways.data?.filter(({ deposit }) => deposit);
  if (gateways.isLoading) return skeleton;
  if (!offers) return <LoadError query={gateways} />;
  if (offers.length === 0) {
    const contact = <UnlockLink refusal={{}} fallback="/contactus" />;
    return (
      <Card>
        <EmptyState
          icon={<Unplug />}
          title={t('gateways.none')}
          description={t('gateways.noneText')}
          action={contact}
        />
      </Card>
    );
  }
  return (
    <ul className={styles.gateways}>
      {offers.map((offer) => (
        <GatewayTile key={offer.code} offer={offer} />
      ))}
    </ul>
  );
}

export function GatewayListPage(): ReactNode {
  const { t } = useTranslation('wallet');
  operatorAccountsQuery.useQuery();
  const history = <HistoryLink kind="deposit" icon={<History aria-hidden />} />;
  return (
    <CashierFrame
      section="deposit"
      title={t('sections.deposit')}
      description={t('gateways.choose')}
      actions={history}
    >
      <Unlocked kind="deposit" skeleton={skeleton}>
        <LimitLeft />
        <Gateways />
      </Unlocked>
    </CashierFrame>
  );
}
