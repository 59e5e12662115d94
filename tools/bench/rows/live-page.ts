import type { Row } from '../row';
import { measureHeap } from './live-page/heap';
import { measureResponsiveness } from './live-page/responsiveness';
import { openLivePage } from './live-page/site';

const ROUNDS = 3;
const HEAP_MINUTES = 10;

/** `rounds` also sets for how many minutes the heap is watched. */
export const measure: Row = async (run) => {
  const { rounds, cleanUps, progress } = run;
  progress('one match with 50 markets');
  const match = await openLivePage('match', cleanUps);
  const onMatch = await measureResponsiveness('One match', match, rounds ?? ROUNDS);
  await match.close();

  progress('a list of 50 matches');
  const list = await openLivePage('list', cleanUps);
  const onList = await measureResponsiveness('The list', list, rounds ?? ROUNDS);
  return [...onList, ...onMatch, ...(await measureHeap(list, rounds ?? HEAP_MINUTES, run))];
};
