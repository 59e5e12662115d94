import { useFormat, useHasRoute } from '@pavilion/app-kit';
import { buttonClass, Card, Skeleton, Stat } from '@pavilion/ui-kit';
import { Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { partsQuery } from '../endpoints';
import { Facts } from '../offers/offer-parts';
import { useName } from '../offers/use-terms';
import type { Claim } from '../other-providers';
import { CancelButton } from './cancel-button';
import { StatusBadge, useClaimText } from './claim-labels';
import styles from './claims.module.css';
import { PartsTrack } from './parts-track';
import { useTimeLeft } from './use-time-left';

/** A stake that earns no points changes no balance when it is counted, so no push tells of it. */
const POLL = { pollingInterval: 15_000, skipPollingIfUnfocused: true };

function TimeLeft({ until }: { until: string }): ReactElement {
  const { t } = useTranslation('bonus');
  return <Stat label={t('claim.timeLeft')} value={useTimeLeft(until)} />;
}

interface ClaimCardProps {
  claim: Claim;
  /** `page` is the claim's own page, and `home` leaves out the details. */
  place: 'page' | 'list' | 'home';
}

export function ClaimCard({ claim: listed, place }: ClaimCardProps): ReactElement {
  const { t } = useTranslation('bonus');
  const format = useFormat();
  const { currentData, isLoading } = partsQuery.useQuery(
    { query: { claimId: listed.id } },
    listed.activated ? POLL : {},
  );
  const claim: Claim = currentData?.claim ?? listed;
  const { id, activated, terms, leftToStake, locked, released, forfeited } = claim;
  const text = useClaimText()(claim);
  const name = useName()(terms ?? claim);
  const playPath = terms?.product === 'casino' ? '/casino' : '/sports';
  const canPlay = useHasRoute(playPath) && activated && terms;
  const money = (label: string, value?: number): ReactElement | false =>
    value !== undefined && <Stat label={label} value={format.money(value)} />;

  return (
    <Card
      className={styles.claim}
      title={t(activated ? 'claim.active' : 'claim.past')}
      description={name}
      icon={<Gift aria-hidden />}
      action={<StatusBadge claim={claim} />}
    >
      <div className={styles.stack}>
        <div className={styles.stats}>
          {activated && money(t('claim.leftToStake'), leftToStake)}
          {activated && Date.parse(claim.expires) > 0 && <TimeLeft until={claim.expires} />}
          {money(t('claim.released'), released)}
          {activated ? money(t('claim.locked'), locked) : money(t('claim.forfeited'), forfeited)}
        </div>
        {isLoading ? (
          <Skeleton height={56} />
        ) : (
          currentData?.items && <PartsTrack parts={currentData.items} />
        )}
        {place !== 'home' && (
          <Facts
            facts={[
              [t('claim.amount'), format.money(claim.amount)],
              [t('claim.rolloverAmount'), format.money(claim.rolloverAmount)],
              [t('claim.parts'), text.parts],
              [t('claim.code'), claim.code],
              [t('claim.type'), text.type],
              [t('claim.activated'), text.activated],
              [t('claim.expires'), text.expires],
            ]}
          />
        )}
        <div className={styles.actions}>
          {canPlay && (
            <Link className={buttonClass({ variant: 'secondary' })} to={playPath}>
              {t(`claim.play.${terms.product}`)}
            </Link>
          )}
          {place !== 'page' && (
            <Link className={buttonClass({ variant: 'ghost' })} to={`/bonus/${id}`}>
              {t('offer.see')}
            </Link>
          )}
          {place !== 'home' && activated && <CancelButton claim={claim} />}
        </div>
      </div>
    </Card>
  );
}
