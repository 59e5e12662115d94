import type { StaffMarket, StaffMatch } from '@pavilion/contract/betting';
import { Notice } from '@pavilion/ui-kit';
import { Pause, Play, Plus, Radio } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router-dom';
import {
  ActionButton,
  Columns,
  formatDateTime,
  Loaded,
  Page,
  PanelButton,
  Row,
  useCan,
  useGet,
  usePost,
} from '../../kit';
import { PhaseBadge } from './badges';
import { LimitsCard } from './limits-card';
import { MarketCard } from './market-card';
import styles from './markets.module.css';
import { NewMarketPanel } from './new-match-panel';
import { QuotePanel } from './quote-panel';
import { ResultPanel } from './result-panel';
import { SettledMarkets } from './settled-markets';
import { SOURCE_NAMES, sportName } from './wording';

const POLL_MS = 3000;

function MatchActions({ match }: { match: StaffMatch }): ReactElement {
  const [start, setStatus] = [usePost('/admin/matches/:id/start'), usePost('/admin/matches/:id/status')];
  const params = { id: match.gameId };
  const isSuspended = match.suspendedByStaff;
  return (
    <Row>
      {match.source === 'staff' && !match.inPlay && (
        <ActionButton
          label="Turn in-play"
          icon={<Radio />}
          question="Turn the match in-play?"
          description="Unmatched bets lapse unless they are kept, and new ones wait the bet delay. It cannot be undone."
          done="The match is in play"
          run={() => start({ params })}
        />
      )}
      <ActionButton
        label={isSuspended ? 'Reopen all' : 'Suspend all'}
        icon={isSuspended ? <Play /> : <Pause />}
        question={isSuspended ? 'Reopen every market of this match?' : 'Suspend every market of this match?'}
        description={
          isSuspended
            ? 'Those that the feed has suspended stay so.'
            : 'Bets in their delay lapse. Markets that are added later start suspended.'
        }
        done={isSuspended ? 'Markets reopened' : 'Markets suspended'}
        run={() => setStatus({ params, body: { status: isSuspended ? 'open' : 'suspended' } })}
      />
      <PanelButton icon={<Plus />} panel={(close) => <NewMarketPanel match={match} onClose={close} />}>
        New market
      </PanelButton>
    </Row>
  );
}

function MatchView({ match }: { match: StaffMatch }): ReactElement {
  const canChange = useCan()('POST /admin/markets/:id/settle');
  // The market is as it was when the panel opened, so a feed's next update does not disturb what is being typed.
  const [task, setTask] = useState<{ kind: 'quote' | 'result'; market: StaffMarket } | null>(null);
  const opens = (kind: 'quote' | 'result'): ((market: StaffMarket) => void) | undefined =>
    canChange ? (market) => setTask({ kind, market }) : undefined;
  const undecided = match.markets.filter(({ result }) => !result);
  const settled = match.markets.filter(({ result }) => result).reverse();
  const facts = [
    sportName(match.sportId),
    match.competition,
    formatDateTime(match.startsAt),
    SOURCE_NAMES[match.source],
    match.credit,
  ];
  return (
    <Page
      title={match.name}
      description={
        <span className={styles.facts}>
          <PhaseBadge phase={match.phase} />
          {facts.filter(Boolean).join(' · ')}
        </span>
      }
      actions={canChange && match.phase !== 'finished' && <MatchActions match={match} />}
    >
      {!canChange && <Notice>Brands share markets, so only traders of all brands can change them.</Notice>}
      {undecided.length > 0 && (
        <Columns>
          {undecided.map((market) => (
            <MarketCard
              key={market.marketId}
              market={market}
              onQuote={opens('quote')}
              onSettle={opens('result')}
            />
          ))}
        </Columns>
      )}
      {match.phase !== 'finished' && <LimitsCard match={match} canChange={canChange} />}
      {settled.length > 0 && <SettledMarkets markets={settled} onResettle={opens('result')} />}
      {task?.kind === 'quote' && (
        <QuotePanel market={task.market} hasFeed={match.source !== 'staff'} onClose={() => setTask(null)} />
      )}
      {task?.kind === 'result' && (
        <ResultPanel
          market={task.market}
          latest={match.markets.find(({ marketId }) => marketId === task.market.marketId)?.result}
          onClose={() => setTask(null)}
        />
      )}
    </Page>
  );
}

export function MatchPage(): ReactElement {
  const query = useGet('/admin/matches/:id', { params: { id: Number(useParams().id) } }, { pollMs: POLL_MS });
  if (query.data) return <MatchView match={query.data} />;
  return (
    <Page title="Match">
      <Loaded query={query}>{() => null}</Loaded>
    </Page>
  );
}
