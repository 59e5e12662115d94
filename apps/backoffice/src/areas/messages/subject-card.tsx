import { gameIdOf, gameNameOf } from '@pavilion/contract/games';
import type { Subject, SubjectKind } from '@pavilion/contract/support';
import { Card } from '@pavilion/ui-kit';
import { Paperclip } from 'lucide-react';
import type { ReactElement } from 'react';
import { Facts, inWords, Money, StatusBadge, When } from '../../kit';

const KINDS: Record<SubjectKind, { name: string; amount: string }> = {
  exchange_bet: { name: 'Bet', amount: 'Stake' },
  sportsbook_bet: { name: 'Sportsbook bet', amount: 'Stake' },
  round: { name: 'Round', amount: 'Stake' },
  deposit: { name: 'Deposit', amount: 'Amount' },
  withdrawal: { name: 'Withdrawal', amount: 'Amount' },
};

export function SubjectCard({ subject, brandId }: { subject: Subject; brandId: string }): ReactElement {
  const { kind, id, facts } = subject;
  const gameId = facts?.gameId && gameIdOf(facts.gameId);
  return (
    <Card
      title={`${KINDS[kind].name} ${id}`}
      icon={<Paperclip />}
      description={facts ? 'From their own account, as it stands now.' : 'It is no longer kept.'}
    >
      {facts && (
        <Facts
          facts={{
            On: facts.picks?.map(({ event, market, selection }, place) => (
              <div key={place}>{[event, market.name, selection].join(' · ')}</div>
            )),
            Game: gameId && gameNameOf(gameId, 'en'),
            Side: facts.side && inWords(facts.side),
            Odds: facts.odds,
            [KINDS[kind].amount]: <Money value={facts.amount} brandId={brandId} />,
            Status: <StatusBadge status={facts.status} />,
            Result: facts.profit !== undefined && <Money signed value={facts.profit} brandId={brandId} />,
            When: <When at={facts.at} />,
          }}
        />
      )}
    </Card>
  );
}
