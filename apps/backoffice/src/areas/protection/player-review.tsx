import type { PlayerReview, ReviewReason, ReviewSignal } from '@pavilion/contract/protection';
import { BarChart, Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  BrandTag,
  Closing,
  Facts,
  formatMoney,
  PlayerLink,
  Review,
  Stack,
  useBrand,
  usePost,
  When,
} from '../../kit';
import { LimitsCard } from './limits-card';

export const SIGNALS: Record<ReviewSignal, string> = {
  deposits: 'Deposits',
  losses: 'Losses',
  night_play: 'Night-time play',
};

function Reason({ signal, recent, usual, currency }: ReviewReason & { currency?: string }): ReactElement {
  const inUnits = (value: number): string =>
    signal === 'night_play' ? `${value} hours` : formatMoney(value, currency);
  const rise =
    usual > 0
      ? `${(recent / usual).toFixed(1)} times the usual week.`
      : 'There was none in the four weeks before.';
  const bars = [
    { label: 'Last 7 days', value: recent, text: inUnits(recent) },
    { label: 'Usual week', value: usual, text: inUnits(usual) },
  ];
  return (
    <Card title={SIGNALS[signal]} description={rise}>
      <BarChart label={SIGNALS[signal]} bars={bars} />
    </Card>
  );
}

export function PlayerReviewView({ review }: { review: PlayerReview }): ReactElement {
  const { id, playerId, brandId, username, reasons, openedAt, closed } = review;
  const close = usePost('/admin/reviews/:id/close');
  const currency = useBrand(brandId)?.currency;
  const evidence = (
    <Stack>
      {reasons.map((reason) => (
        <Reason key={reason.signal} {...reason} currency={currency} />
      ))}
      <LimitsCard playerId={playerId} brandId={brandId} />
    </Stack>
  );
  const closing = (
    <Closing
      closed={closed}
      label="Close review"
      needsReason
      reason={{
        label: 'What was done',
        hint: 'Only for staff. The player is not listed again for a week.',
        common: ['Spoke to the player', 'Excluded', 'No cause for concern'],
      }}
      done="Review closed"
      run={(reason) => close({ params: { id }, body: { reason } })}
    />
  );
  return (
    <Review document={evidence} decision={closing}>
      <Card title="Player">
        <Facts
          facts={{
            Account: <PlayerLink id={playerId}>{username}</PlayerLink>,
            Brand: <BrandTag brandId={brandId} />,
            Listed: <When at={openedAt} />,
          }}
        />
      </Card>
    </Review>
  );
}
