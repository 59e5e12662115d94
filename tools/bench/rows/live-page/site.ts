import { setTimeout as pause } from 'node:timers/promises';
import type { Match } from '@pavilion/contract/matches';
import { cleanUp, type CleanUps, dataOf, jsonCall, signInPlayers, signInStaff } from '@pavilion/stack';
import { scratchPostgres, startNode } from '../../scratch';
import { changesReceived, expectOdds, scrollToCell, openOnPhone } from './phone';
import { startRelay } from './relay';
import { openTab, type Tab } from './tab';
import { CHANGES_PER_SECOND, createTicker } from './ticker';

const MARKETS = 50;
const SLOWDOWN = 4;
/** The first price of the 26th market, which has others above and below it. */
export const MIDDLE_CELL = 150;
/** The page may be this far behind when the changes stop. One that cannot keep up is further. */
const MAX_LAG_MS = 500;

/** The two pages that can hold 50 markets: a list of 50 matches, and the page of one match that has them all. */
export type PageKind = 'list' | 'match';

export interface LivePage {
  readonly tab: Tab;
  /** Does the work while prices change. Throws unless every change arrived, on time, and the last ones show. */
  underLoad<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Ends the browser and the server before the row does. */
  close(): Promise<void>;
}

async function startMatches(port: number, kind: PageKind): Promise<Match[]> {
  const staff = await signInStaff(port);
  const [matchCount, marketCount] = kind === 'list' ? [MARKETS, 1] : [1, MARKETS];
  const startsAt = new Date().toISOString();
  const matches: Match[] = [];
  for (let number = 1; number <= matchCount; number++) {
    const [home, away] = [`North ${number}`, `South ${number}`];
    const markets = Array.from({ length: marketCount }, (_, index) => ({
      kind: 'match_odds',
      name: index === 0 ? 'Match Odds' : `Ahead after ${index} minutes`,
      runners: [home, away, 'The Draw'],
    }));
    const listing = { sportId: 1, name: `${home} v ${away}`, startsAt, markets };
    const { gameId } = await dataOf<Match>(port, jsonCall('/admin/matches', listing, staff));
    matches.push(await dataOf<Match>(port, jsonCall(`/admin/matches/${gameId}/start`, {}, staff)));
  }
  return matches;
}

/** A signed-in player's slowed phone, on a server of its own, scrolled to the middle of the page. */
export async function openLivePage(kind: PageKind, rowCleanUps: CleanUps): Promise<LivePage> {
  const cleanUps: CleanUps = [];
  const close = (): Promise<void> => cleanUp(cleanUps);
  rowCleanUps.push(close);
  const postgres = await scratchPostgres(cleanUps);
  const node = await startNode(cleanUps, { DATABASE_URL: postgres.url, SIMULATED_SPORTS: 'none' });
  const matches = await startMatches(node.port, kind);
  const ticker = createTicker(matches);
  const relay = await startRelay(node.port, ticker, cleanUps);

  const tab = await openTab(cleanUps);
  const [token = ''] = await signInPlayers(node.port, 1);
  const path = kind === 'list' ? '/inplay' : `/exchange/${matches[0]?.gameId}`;
  await openOnPhone(tab, relay.origin + path, token);
  await expectOdds(tab, ticker.bestOdds());
  await scrollToCell(tab, MIDDLE_CELL);
  await tab.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  return {
    tab,
    close,
    async underLoad(work) {
      const [before, resyncs] = [await changesReceived(tab), relay.resyncs()];
      const startedAt = performance.now();
      const stop = ticker.start(relay.push);
      const result = await work().finally(stop);
      const [sent, stoppedAt] = [stop(), performance.now()];
      while ((await changesReceived(tab)) - before < sent && performance.now() - stoppedAt < MAX_LAG_MS)
        await pause(20);
      const received = (await changesReceived(tab)) - before;
      const due = ((stoppedAt - startedAt) * CHANGES_PER_SECOND) / 1000;
      if (received !== sent || sent < 0.98 * due)
        throw new Error(`Of ${Math.round(due)} changes, ${sent} were sent and ${received} arrived in time`);
      if (relay.resyncs() > resyncs) throw new Error('The page had to ask for a new snapshot');
      await expectOdds(tab, ticker.bestOdds());
      return result;
    },
  };
}
