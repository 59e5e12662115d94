import type { ReviewReason, ReviewSignal } from '@pavilion/contract/protection';
import { BarChart, Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { formatMoney, useBrand } from '../../kit';

const SIGNALS: Record<ReviewSignal, string> = {
  deposits: 'Deposits',
  losses: 'Losses',
  night_play: 'Night-time play',
};

export function RiseChart({
  signal,
  recent,
  usual,
  brandId,
}: ReviewReason & { brandId: string }): ReactElement {
  const currency = useBrand(brandId)?.currency;
  const inUnits = (value: number): string =>
    signal === 'night_play' ? `${value} hours` : formatMoney(value, currency);
  const bars = [
    { label: 'Last 7 days', value: recent, text: inUnits(recent) },
    { label: 'Usual week', value: usual, text: inUnits(usual) },
  ];
  return (
    <Card
      title={SIGNALS[signal]}
      description={usual > 0 && `${(recent / usual).toFixed(1)} times the usual week.`}
    >
      <BarChart label={SIGNALS[signal]} bars={bars} />
    </Card>
  );
}
