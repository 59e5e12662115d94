import { type BrandReferralProgramme, REFERRAL_STATUSES } from '@pavilion/contract/referral';
import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  BrandTag,
  Columns,
  Facts,
  formatMoney,
  formatNumber,
  Loaded,
  Money,
  optionsOf,
  Page,
  PanelButton,
  Select,
  useBrand,
  useBrandFilter,
  useCan,
  useChoice,
  useGet,
} from '../../kit';
import { dealInWords } from './figures';
import { ReferralTable } from './referral-table';
import { TermsPanel } from './terms-panel';

const STATUSES = ['all', ...REFERRAL_STATUSES] as const;

function Programme({ programme }: { programme: BrandReferralProgramme }): ReactElement {
  const { brandId, terms } = programme;

  const money = (value: number): ReactElement => <Money value={value} brandId={brandId} />;
  const edit = (
    <PanelButton
      variant="secondary"
      size="sm"
      aria-label={`Edit terms of ${useBrand(brandId)?.name ?? brandId}`}
      panel={(close) => <TermsPanel programme={programme} onClose={close} />}
    >
      Edit terms
    </PanelButton>
  );
  return (
    <Card title={<BrandTag brandId={brandId} />} action={edit}>
      <Facts
        facts={{
          'Reward per friend': terms.paysRewards ? money(terms.reward) : 'Off',
          'To qualify': `KYC, ${formatMoney(terms.minDeposit)} deposited and ${formatMoney(terms.minStake)} staked in ${terms.days} days`,
          Affiliates: terms.takesAffiliates ? dealInWords(terms.standardDeal) : 'Closed to applications',
          Qualified: `${formatNumber(programme.qualified)} of ${formatNumber(programme.signUps)} sign-ups`,
          'Rewards paid': money(programme.rewardsPaid),
          'Rewards promised': money(programme.rewardsPromised),
          'Paid to affiliates': money(programme.affiliatesPaid),
          'Due to affiliates': money(programme.affiliatesDue),
        }}
      />
    </Card>
  );
}

export function ReferralsPage(): ReactElement {
  const brandId = useBrandFilter();
  const filter = useChoice('status', 'all', optionsOf(STATUSES));
  const status = filter.value === 'all' ? undefined : filter.value;
  const seesCosts = useCan()('GET /admin/referral-programmes');
  const programmes = useGet('/admin/referral-programmes', { query: { brandId } }, { skip: !seesCosts });

  return (
    <Page title="Referrals" description="Each brand's terms, what they have cost, and who was referred.">
      {seesCosts && (
        <Loaded query={programmes}>
          {({ items }) => (
            <Columns>
              {items.map((programme) => (
                <Programme key={programme.brandId} programme={programme} />
              ))}
            </Columns>
          )}
        </Loaded>
      )}
      <ReferralTable query={{ brandId, status }} action={<Select label="Status" hideLabel {...filter} />} />
    </Page>
  );
}
