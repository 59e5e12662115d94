import type { PlayerBreak, PlayerLimit, ProtectionState } from '@pavilion/contract/protection';
import { Card, type Column, DataTable, EmptyState, Notice } from '@pavilion/ui-kit';
import { Gauge } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { inWords, Loaded, Money, moneyColumn, Row, Stack, useCan, useGet, When } from '../../kit';
import { ExcludeButton } from './exclude-button';
import { InheritedExclusion } from './inherited-exclusion';
import { LimitButton } from './limit-button';

const BREAKS = { time_out: 'On a time-out', exclusion: 'Excluded', closed: 'Account closed' };

function BreakNotice({ kind, until }: PlayerBreak): ReactElement {
  return (
    <Notice tone="warning" title={BREAKS[kind]}>
      {until && (
        <>
          Until <When at={until} />.{' '}
        </>
      )}
      Stakes, deposits and bonuses are stopped. Withdrawal is open.
    </Notice>
  );
}

function columnsFor({ pending }: ProtectionState, brandId: string): Column<PlayerLimit>[] {
  function changeTo({ kind, period }: PlayerLimit): ReactNode {
    const change = pending.find((each) => each.kind === kind && each.period === period);
    if (!change) return 'None';
    return change.amount === null ? 'Removal' : <Money value={change.amount} brandId={brandId} />;
  }
  const money = (key: 'amount' | 'used' | 'left'): Column<PlayerLimit> =>
    moneyColumn(key, inWords(key), { brandId });
  return [
    { header: 'Limit', cell: ({ kind, period }) => `${inWords(kind)}, a ${period}` },
    money('amount'),
    money('used'),
    money('left'),
    { header: 'Change asked', align: 'end', cell: changeTo },
  ];
}

export function LimitsCard({ playerId, brandId }: { playerId: number; brandId: string }): ReactElement {
  const query = useGet('/admin/players/:id/protection', { params: { id: playerId } });
  const mayExclude = useCan()('POST /admin/players/:id/exclude');
  return (
    <Loaded query={query}>
      {(state) => (
        <Stack>
          {state.break && <BreakNotice {...state.break} />}
          {state.inheritedExclusion && mayExclude && (
            <InheritedExclusion playerId={playerId} {...state.inheritedExclusion} />
          )}
          <Card
            flush
            title="Limits in force"
            description={`Reality check: ${state.realityCheckMinutes ? `every ${state.realityCheckMinutes} minutes` : 'off'}.`}
            action={
              <Row>
                <LimitButton playerId={playerId} />
                {mayExclude && <ExcludeButton playerId={playerId} />}
              </Row>
            }
          >
            <DataTable
              caption="Limits in force"
              columns={columnsFor(state, brandId)}
              rows={state.limits}
              rowKey={({ kind, period }) => `${kind} ${period}`}
              empty={
                <EmptyState
                  icon={<Gauge />}
                  title="No limits"
                  description="The player sets them, or asks staff to."
                />
              }
            />
          </Card>
        </Stack>
      )}
    </Loaded>
  );
}
