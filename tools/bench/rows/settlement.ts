import { alternate, figuresFrom, type Row } from '../row';
import { scratchPostgres } from '../scratch';
import { quantile } from '../statistics';
import { install } from './settlement/installation';
import { settleCopy } from './settlement/settle';

const [FEW_BETS, MANY_BETS] = [10_000, 100_000];
const ROUNDS = 5;

export const measure: Row = async (run) => {
  const postgres = await scratchPostgres(run.cleanUps);
  run.progress('placing the bets');
  const [few, many] = [await install(run, postgres, FEW_BETS), await install(run, postgres, MANY_BETS)];

  run.progress('settling');
  const samples = await alternate(run.rounds ?? ROUNDS, {
    ours: () => settleCopy(run, postgres, many),
    baseline: () => settleCopy(run, postgres, few),
  });
  const figure = figuresFrom(samples);
  return [
    figure('Settling 100,000 bets, beside 10,000', 'ms', ({ ms }) => ms, { of: 'times', atMost: 12 }),
    figure('  bets that other markets took meanwhile', '', ({ waitsMs }) => waitsMs.length),
    figure('  their p50', 'ms', ({ waitsMs }) => quantile(waitsMs, 0.5)),
    figure('  their p99', 'ms', ({ waitsMs }) => quantile(waitsMs, 0.99)),
    figure('  their longest wait', 'ms', ({ waitsMs }) => quantile(waitsMs, 1)),
  ];
};
