import { isApiError } from '@pavilion/api-client';
import { useErrorText, useIsProviderMode } from '@pavilion/app-kit';
import { BONUS_CODE_PATTERN, cleanBonusCode } from '@pavilion/contract/bonus';
import { buttonClass, Card, EmptyState, PageHeading, Skeleton } from '@pavilion/ui-kit';
import { ArrowLeft, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { ClaimCard } from '../claims/claim-card';
import { claimsQuery, offerQuery, partsQuery, useLiveBonuses } from '../endpoints';
import { ClaimOffer } from '../offers/claim-offer';
import { OnBreak } from '../offers/offer-list';
import { TermsCard } from '../offers/terms-card';
import { useName } from '../offers/use-terms';
import type { Claim } from '../other-providers';
import { useViewer } from '../use-viewer';
import { DemoInvitation, LoadFailure } from './page-parts';
import styles from './pages.module.css';

function Frame({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  const { t } = useTranslation('bonus');
  const back = (
    <Link className={buttonClass({ variant: 'ghost' })} to="/bonus">
      <ArrowLeft aria-hidden size={16} />
      {t('yourBonuses')}
    </Link>
  );
  return (
    <div className={styles.stack}>
      <PageHeading className={styles.heading} title={title ?? t('title')} actions={back} />
      {children}
    </div>
  );
}

function NotFound(): ReactElement {
  const { t } = useTranslation('bonus');
  return (
    <Frame>
      <Card>
        <EmptyState icon={<SearchX />} title={t('missing.title')} description={t('missing.text')} />
      </Card>
    </Frame>
  );
}

function NotLoaded({ error, refetch }: { error?: unknown; refetch: () => unknown }): ReactElement {
  const { t } = useTranslation('bonus');
  const errorText = useErrorText();
  if (!error)
    return (
      <Frame>
        <div role="status" aria-label={t('loading')}>
          <Skeleton height={520} />
        </div>
      </Frame>
    );
  if (isApiError(error) && error.status === 404) return <NotFound />;
  return (
    <Frame>
      {isApiError(error) && error.code === 'BONUS_ON_BREAK' ? (
        <OnBreak />
      ) : (
        <LoadFailure description={errorText(error)} onRetry={refetch} />
      )}
    </Frame>
  );
}

function OfferDetail({ code }: { code: string }): ReactElement {
  const nameOf = useName();
  const { isDemo, isOnBreak } = useViewer();
  const { currentData: offer, error, refetch } = offerQuery.useQuery({ params: { code } });
  if (isOnBreak)
    return (
      <Frame>
        <OnBreak />
      </Frame>
    );
  if (!offer) return <NotLoaded error={error} refetch={refetch} />;
  return (
    <Frame title={nameOf(offer)}>
      <div className={styles.columns}>
        <TermsCard terms={offer} />
        {isDemo ? <DemoInvitation /> : <ClaimOffer offer={offer} />}
      </div>
    </Frame>
  );
}

function ClaimDetail({ claim }: { claim: Claim }): ReactElement {
  const nameOf = useName();
  return (
    <Frame title={nameOf(claim.terms ?? claim)}>
      <div className={styles.halves}>
        <ClaimCard claim={claim} place="page" />
        {claim.terms && <TermsCard terms={claim.terms} />}
      </div>
    </Frame>
  );
}

function OwnClaim({ id }: { id: number }): ReactElement {
  const { currentData, error, refetch } = partsQuery.useQuery({ query: { claimId: id } });
  return currentData?.claim ? (
    <ClaimDetail claim={currentData.claim} />
  ) : (
    <NotLoaded error={error} refetch={refetch} />
  );
}

/** Another provider has no call for one claim. */
function ListedClaim({ id }: { id: string }): ReactElement {
  const { data, error, refetch } = claimsQuery.useQuery({ query: {} });
  const claim = data?.items.find((each) => String(each.id) === id);
  if (!data) return <NotLoaded error={error} refetch={refetch} />;
  return claim ? <ClaimDetail claim={claim} /> : <NotFound />;
}

/** `bonusId` is the number of a claim, or the code of an offer. */
export function DetailPage(): ReactElement {
  const { bonusId = '' } = useParams();
  const code = cleanBonusCode(bonusId);
  useLiveBonuses();
  if (useIsProviderMode()) return <ListedClaim id={bonusId} />;
  if (/^[1-9]\d{0,8}$/.test(bonusId)) return <OwnClaim id={Number(bonusId)} />;
  return BONUS_CODE_PATTERN.test(code) ? <OfferDetail key={code} code={code} /> : <NotFound />;
}
