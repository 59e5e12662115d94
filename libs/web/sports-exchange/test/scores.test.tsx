import type { Score } from '@pavilion/contract/matches';
import { failure, renderView, type Scenario } from '@pavilion/testing-web';
import { screen, within } from '@testing-library/react';
import { Scoreboard } from '../src/score/scoreboard';
import { drawOver, GROUND } from '../src/tv/ball-path';
import { LiveTv } from '../src/tv/live-tv';
import { chase, chaseScore } from './matches';
import { exchange } from './scenario';
import { scored, soccerScore, tennisScore } from './scores';

const showing = (score: Score) => renderView(<Scoreboard match={scored(score)} />, exchange());

test('a soccer board tells of a goal, and lists who scored and who was sent off', async () => {
  await showing(soccerScore);
  expect(await screen.findByText('71′ · Goal · Northgate')).toBeVisible();
  const incidents = within(screen.getByRole('list', { name: 'Goals and cards' })).getAllByRole('listitem');
  expect(incidents[1]).toHaveTextContent('45+2′K SatoPenalty scoredOld Quay Wanderers');
  expect(incidents[2]).toHaveTextContent('Red card');
});

test('a tennis board gives the sets, the server and the advantage', async () => {
  await showing(tennisScore);
  const [, first, second] = await screen.findAllByRole('row');
  const cells = (row: HTMLElement) =>
    within(row)
      .getAllByRole('cell')
      .map((cell) => cell.textContent);
  expect([cells(first!), cells(second!)]).toEqual([
    ['77', '3', '4', '40'],
    ['64', '6', '4', 'A'],
  ]);
  expect(within(first!).getByRole('img', { name: 'serving' })).toBeVisible();
  expect(screen.getByText('Set 3 · Break point · J Lindqvist')).toBeVisible();
});

test('the tracker sends a four to the rope and a six over it, and keeps each path as the over goes on', () => {
  const balls = drawOver(1, chaseScore);
  const reach = ({ end }: (typeof balls)[number]) =>
    Math.hypot((end.x - GROUND.x) / GROUND.rx, (end.y - GROUND.y) / GROUND.ry);
  const [first, batting] = chaseScore.innings;
  const earlier = {
    ...chaseScore,
    thisOver: chaseScore.thisOver.slice(0, -1),
    innings: [first!, { ...batting!, legalBalls: 93 }],
  };

  expect(balls.map(({ outcome }) => outcome)).toEqual(['four', 'dot', 'wide', 'wicket', 'six']);
  expect([reach(balls[0]!), reach(balls[4]!)]).toEqual([expect.closeTo(1, 1), expect.closeTo(1.1, 1)]);
  expect(drawOver(1, earlier)).toEqual(balls.slice(0, -1));
});

test('when the stream provider is down the tracker stands in, and trying again brings the video', async () => {
  const answering = (reply: NonNullable<Scenario['api']>[string]) => ({
    'GET /sports/live-tv/:gameId': reply,
  });
  const scenario = exchange({ signedIn: true, api: answering(failure('LIVE_TV_UNAVAILABLE')) });
  const { user, api } = await renderView(<LiveTv match={chase} />, scenario);
  await user.click(await screen.findByRole('button', { name: 'Ball tracker', expanded: false }));
  expect(await screen.findByText('Live video is not available just now.')).toBeVisible();
  expect(screen.getByText('Six')).toBeVisible();

  api.on(answering({ stream: { type: 'frame', url: 'about:blank' } }));
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByTitle(`Live video of ${chase.name}`)).toHaveAttribute(
    'sandbox',
    'allow-scripts allow-same-origin',
  );
});
