import type { FinalScore } from '@pavilion/contract/sportsbook';
import { Badge, Button, Segmented } from '@pavilion/ui-kit';
import { Goal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { Page, PagedTable, Row, useCan, useChoice, useList, When } from '../../kit';
import { ScorePanel, scoreText } from './score-panel';

const STATES = [
  { value: 'all', label: 'All' },
  { value: 'waiting', label: 'Waiting' },
] as const;

export function ScoresPage(): ReactElement {
  const filter = useChoice('state', 'all', STATES);
  const paged = useList('/admin/sportsbook/scores', { query: { state: filter.value } }, { dated: 'Started' });
  const canSettle = useCan()('POST /admin/sportsbook/scores/:id/settle');
  const [chosen, setChosen] = useState<FinalScore>();
  return (
    <Page
      title="Final scores"
      description="Correct scores, handicaps and builders in the sportsbook are settled from these."
    >
      <Row>
        <Segmented label="Which matches" {...filter} />
      </Row>
      <PagedTable
        paged={paged}
        caption="Final scores"
        rowKey={({ gameId }) => gameId}
        empty={{
          icon: <Goal />,
          title: filter.value === 'waiting' ? 'No match waits for its score' : 'No final scores yet',
          description: 'A soccer match shows here once it is over, if its score settles a bet.',
        }}
        columns={[
          {
            header: 'Match',
            primary: true,
            cell: ({ gameId, name }) => <Link to={`/markets/${gameId}`}>{name}</Link>,
          },
          { header: 'Started', cell: ({ startsAt }) => <When at={startsAt} /> },
          { header: 'From the feed', cell: ({ fromFeed }) => scoreText(fromFeed) },
          { header: 'From staff', cell: ({ entered }) => scoreText(entered) },
          {
            header: 'Bets',
            cell: ({ isWaiting }) =>
              isWaiting ? <Badge tone="warning">Need the score</Badge> : <Badge>Settled</Badge>,
          },
          {
            header: 'Score',
            align: 'end',
            cell: (match) =>
              canSettle && (
                <Button size="sm" variant="secondary" onClick={() => setChosen(match)}>
                  {match.isWaiting ? 'Give' : 'Correct'}
                </Button>
              ),
          },
        ]}
      />
      {chosen && (
        <ScorePanel
          match={chosen}
          latest={paged.data?.find(({ gameId }) => gameId === chosen.gameId)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Page>
  );
}
