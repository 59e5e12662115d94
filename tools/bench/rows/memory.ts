import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE_MS } from '@pavilion/contract';
import type { Match } from '@pavilion/contract/matches';
import { dataOf, getCall } from '@pavilion/stack';
import type { Row } from '../row';
import { scratchFolder } from '../scratch';
import { type MeteredNode, startMeteredNode } from '../usage';

const [EARLY_MINUTE, LATE_MINUTE] = [3, 30];
/** A minute of readings round each moment, so that neither depends on when garbage was last collected. */
const OFFSETS_MS = Array.from({ length: 13 }, (_, index) => (index - 6) * 5000);
const LEAST_IN_PLAY = 6;

const matchesInPlay = async ({ port }: MeteredNode): Promise<Match[]> =>
  (await dataOf<Match[]>(port, getCall('/bet/matches'))).filter(({ inPlay }) => inPlay);

/** Both moments are of one process, so this row has one round. */
export const measure: Row = async ({ cleanUps, progress }) => {
  const node = await startMeteredNode(cleanUps, { DATA_DIR: scratchFolder(cleanUps) });
  // A first start also creates the database, and what that leaves behind would flatter the ratio.
  await node.stop();
  await node.start();
  const startedAt = performance.now();
  const until = (ms: number): Promise<void> => pause(Math.max(0, startedAt + ms - performance.now()));
  const [first, cpuAtStart] = [await matchesInPlay(node), (await node.usage()).cpuSeconds];

  async function megabytesAround(minute: number): Promise<number[]> {
    progress(`waiting for minute ${minute}`);
    const readings: number[] = [];
    for (const offsetMs of OFFSETS_MS) {
      await until(minute * MINUTE_MS + offsetMs);
      readings.push((await node.usage()).residentBytes / 1e6);
    }
    return readings;
  }
  const [baseline, ours] = [await megabytesAround(EARLY_MINUTE), await megabytesAround(LATE_MINUTE)];
  const cpuShare = ((await node.usage()).cpuSeconds - cpuAtStart) / ((performance.now() - startedAt) / 1000);

  const last = await matchesInPlay(node);
  await pause(MINUTE_MS);
  const moving = (await matchesInPlay(node)).filter(({ gameId, version }) =>
    last.some((match) => match.gameId === gameId && match.version < version),
  );
  const ended = first.filter(({ gameId }) => !last.some((match) => match.gameId === gameId));
  if (moving.length < LEAST_IN_PLAY || ended.length === 0)
    throw new Error(`The matches did not run: ${ended.length} ended and ${moving.length} are still moving`);
  if (node.log().includes('"level":"error"')) throw new Error(`The server logged: ${node.log()}`);

  return [
    { what: 'Resident memory', unit: 'MB', ours, baseline, reach: { of: 'times', atMost: 1.2 } },
    { what: 'CPU meanwhile', unit: '% of a core', ours: [cpuShare * 100] },
    { what: 'Matches played to their end', unit: '', ours: [ended.length] },
  ];
};
