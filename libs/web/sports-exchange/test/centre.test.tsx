import type { LogEntry, Match } from '@pavilion/contract/matches';
import { type ApiCall, failure, renderSite } from '@pavilion/testing-web';
import { act, screen, waitFor, within } from '@testing-library/react';
import { cricketLog, outcomeOf, played } from './centre-data';
import { chase, chaseScore } from './matches';
import { deltaOf, exchange, type ExchangeScenario } from './scenario';
import { scored, tennisScore } from './scores';

const open = (route: string, match: Match, api: ExchangeScenario['api'] = {}) =>
  renderSite(exchange({ route, matches: [match], api }));

test('commentary asks only for what is new, and recovers from a failure', async () => {
  const whole = cricketLog(chase.name.split(' v '));
  let log: LogEntry[] | null = whole.slice(0, -2);
  const skips: number[] = [];
  const { socket, user } = await open('/exchange/1?tab=commentary', chase, {
    'GET /bet/matches/:gameId/log': ({ query }: ApiCall) => {
      skips.push(Number(query.skip ?? 0));
      return log?.slice(skips.at(-1)) ?? failure('INTERNAL');
    },
  });
  const bowl = (version: number) =>
    act(() =>
      socket.push('match_state', {
        gameId: 1,
        phase: 'in_play',
        inPlay: true,
        version,
        score: { ...chaseScore, bowler: `Bowler ${version}` },
      }),
    );
  const newest = () =>
    within(screen.getByRole('region', { name: 'Summit Falcons' })).getAllByRole('listitem')[0];
  await screen.findByText('Over 5');
  expect(newest()).toHaveTextContent('1 wide.');

  log = whole.slice(0, -1);
  bowl(2);
  await waitFor(() =>
    expect(newest()).toHaveTextContent(/WICKET\. .* is out for \d+ off \d+ balls: c K Sato b J Lindqvist\./),
  );
  expect(skips.filter((skip) => skip !== whole.length - 2)).toEqual([0]);

  log = null;
  bowl(3);
  const retry = await screen.findByRole('button', { name: 'Try again' });
  log = whole;
  await user.click(retry);
  await waitFor(() => expect(newest()).toHaveTextContent('J Lindqvist to N Qureshi, SIX.'));
});

test('a resettlement shows on a result that is open', async () => {
  let market = outcomeOf(played.markets[0]!);
  const { socket } = await open('/results/5?market=50', played, {
    'GET /bet/results/:gameId': () => ({ markets: [market] }),
  });
  const chosen = await screen.findByRole('region', { name: 'This market’s result' });
  expect(chosen).toHaveTextContent('Monsoon Riders');

  const result = { winners: [5000, 5001] };
  market = { ...market, result, resettled: true, correction: { at: market.closedAt!, was: market.result! } };
  act(() => socket.push('market_delta', deltaOf(played, 2, { result })));
  await waitFor(() =>
    expect(chosen).toHaveTextContent(
      /Dead heat: Monsoon Riders, Granite Bears.*the result was: Monsoon Riders\./,
    ),
  );
});

test('tennis calls each game point by point', async () => {
  await open('/exchange/1?tab=commentary', scored(tennisScore));
  const game = (await screen.findByText('M Eze breaks')).closest('li');
  expect(game).toHaveTextContent('0–150–3015–3015–4030–4040–40A–40 · Break point2–0');
});
