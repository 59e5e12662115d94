import { startPostgres } from '@pavilion/stack';
import { alternate, type Figure, type Row } from '../row';
import { quantile } from '../statistics';
import { install } from './settlement/installation';
import { type Settled, settleCopy } from './settlement/settle';

const [FEW_BETS, MANY_BETS] = [10_000, 100_000];
const ROUNDS = 5;

export const measure: Row = async (run) => {
  const postgres = await startPostgres();
  run.cleanUps.push(postgres.remove);
  run.progress('placing the bets');
  const [few, many] = [await install(run, postgres, FEW_BETS), await install(run, postgres, MANY_BETS)];

  run.progress('settling');
  const { ours, baseline } = await alternate(run.rounds ?? ROUNDS, {
    ours: () => settleCopy(run, postgres, many),
    baseline: () => settleCopy(run, postgres, few),
  });
  const figure = (what: string, unit: string, read: (settled: Settled) => number): Figure => ({
    what,
    unit,
    ours: ours.map(read),
    baseline: baseline.map(read),
  });
  return [
    {
      ...figure('Settling 100,000 bets, beside 10,000', 'ms', ({ ms }) => ms),
      reach: { of: 'times', atMost: 12 },
    },
    figure('  bets that other markets took meanwhile', '', ({ waitsMs }) => waitsMs.length),
    figure('  their p50', 'ms', ({ waitsMs }) => quantile(waitsMs, 0.5)),
    figure('  their p99', 'ms', ({ waitsMs }) => quantile(waitsMs, 0.99)),
    figure('  their longest wait', 'ms', ({ waitsMs }) => quantile(waitsMs, 1)),
  ];
};
