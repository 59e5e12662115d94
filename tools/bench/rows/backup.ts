import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  dataOf,
  getCall,
  jsonCall,
  openMarket,
  runCommand,
  signInPlayers,
  signInStaff,
} from '@pavilion/stack';
import { alternate, figuresFrom, type Row } from '../row';
import { auditBooks, scratchFolder, startNode } from '../scratch';
import { quantile } from '../statistics';
import { placeBets } from './bets/load';
import { betDuring } from './settlement/other-bets';

const PLAYERS = 100;
const STORED_BETS = 20_000;
const ROUNDS = 3;
const BASELINE_MS = 10_000;

interface State {
  isRunning: boolean;
  folder: string;
  failed: { failure: string } | null;
  lastGood: { file: string; bytes: number };
}

export const measure: Row = async (run) => {
  const settings = {
    DATA_DIR: scratchFolder(run.cleanUps),
    REQUESTS_PER_MINUTE: '0',
  };
  const { port } = await startNode(run.cleanUps, settings);
  const [staff, tokens] = [await signInStaff(port), await signInPlayers(port, PLAYERS)];
  const state = (): Promise<State> => dataOf(port, getCall('/admin/backups/state', staff));

  run.progress('placing the bets');
  for (let stored = 0; stored < STORED_BETS;)
    stored += (await placeBets(port, tokens, [await openMarket(port, staff)], 3)).bets;

  async function backUp(): Promise<void> {
    await dataOf(port, jsonCall('/admin/backups', {}, staff));
    while ((await state()).isRunning) await sleep(250);
    const { failed } = await state();
    if (failed) throw new Error(failed.failure);
  }
  async function during(work: () => Promise<void>): Promise<{ ms: number; waitsMs: number[] }> {
    const [others, startedAt] = [[await openMarket(port, staff)], performance.now()];
    return { waitsMs: await betDuring(port, { tokens, others }, work), ms: performance.now() - startedAt };
  }

  run.progress('backing up');
  const samples = await alternate(run.rounds ?? ROUNDS, {
    ours: () => during(backUp),
    baseline: () => during(() => sleep(BASELINE_MS)),
  });

  run.progress('restoring the last');
  const { folder, lastGood } = await state();
  const restored = { DATA_DIR: scratchFolder(run.cleanUps) };
  const { ok, output } = runCommand(restored, 'db', 'import', join(folder, lastGood.file));
  if (!ok) throw new Error(output);
  auditBooks(restored);

  const figure = figuresFrom(samples);
  return [
    { what: 'A backup of 20,000 bets, embedded', unit: 'ms', ours: samples.ours.map(({ ms }) => ms) },
    { what: '  its file', unit: 'MB', ours: [lastGood.bytes / 1e6] },
    figure('  p50 of bets meanwhile', 'ms', ({ waitsMs }) => quantile(waitsMs, 0.5)),
    figure('  their p99', 'ms', ({ waitsMs }) => quantile(waitsMs, 0.99)),
    figure('  their longest wait', 'ms', ({ waitsMs }) => quantile(waitsMs, 1)),
  ];
};
