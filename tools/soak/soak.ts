import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE_MS } from '@pavilion/contract';
import { ADMIN_PASSWORD, type CleanUps, runCommand, seededChance } from '@pavilion/stack';
import { ACTION_NAMES, ACTIONS } from './actions';
import { deposit } from './actions/cashier';
import { Caller } from './caller';
import { checkAgainstModel } from './check';
import { type DatabaseKind, install, type Installation, keepLogs } from './installation';
import { type Market, sum } from './model';
import { addOffers, enrol, openMarket, type Player, signInStaff, type World } from './world';

const PLAYERS = 48;
const OPEN_MARKETS: Pick<Market, 'kind' | 'isInPlay'>[] = [
  ...[false, false, false, false, true, true].map((isInPlay) => ({ kind: 'match_odds' as const, isInPlay })),
  ...[false, true].map((isInPlay) => ({ kind: 'fancy' as const, isInPlay })),
];
/** Longer than any bet delay, with the 2 s by which it may be late. */
const DELAYS_END_MS = 7500;
/** Longer than a node takes to hear of a brand's settings from another. */
const SETTINGS_SPREAD_MS = 3500;

export interface SoakOptions {
  readonly operations: number;
  readonly faults: number;
  readonly minutes: number;
  readonly seed: string;
}

type Tally = Record<string, number>;

export interface SoakReport {
  readonly seconds: number;
  readonly operations: Tally;
  readonly faults: Tally;
  readonly requests: Caller['counts'];
  readonly slowestMs: number;
  readonly problems: string[];
}

export const totalOf = (tally: Tally): number => sum(Object.values(tally), (count) => count);

async function play(
  world: World,
  players: readonly Player[],
  { faults, faultLog }: Installation,
  options: SoakOptions,
): Promise<Pick<SoakReport, 'operations' | 'faults'>> {
  const deadline = Date.now() + options.minutes * MINUTE_MS;
  const done = { operations: Object.fromEntries(ACTION_NAMES.map((name) => [name, 0])), faults: {} as Tally };
  let isStopped = false;
  const isOver = (): boolean => isStopped || Date.now() > deadline;
  const unseen = (): string[] => ACTION_NAMES.filter((name) => !done.operations[name]);
  const isEnough = (): boolean =>
    totalOf(done.operations) >= options.operations &&
    totalOf(done.faults) >= options.faults &&
    unseen().length === 0;

  async function act(player: Player): Promise<void> {
    while (!isOver() && !isEnough()) {
      // A kind that has not been seen yet gets more turns, so that even a short run has them all.
      const wanted = unseen().length > 0 && player.chance.oneIn(3) && player.chance.pick(unseen());
      const { name, act } = ACTIONS.find((each) => each.name === wanted) ?? player.chance.pick(ACTIONS);
      const count = await act(world, player);
      done.operations[name] = (done.operations[name] ?? 0) + count;
    }
  }

  // The kinds take turns, spread evenly over the operations.
  async function breakThings(): Promise<void> {
    const turns = Array.from({ length: options.faults }, () => Object.entries(faults))
      .flat()
      .slice(0, options.faults);
    for (const [turn, [name, cause]] of turns.entries()) {
      while (!isOver() && totalOf(done.operations) < (options.operations * (turn + 1)) / (options.faults + 1))
        await pause(20);
      if (isOver()) return;
      faultLog.push(`${new Date().toISOString()} ${name}`);
      await cause();
      done.faults[name] = (done.faults[name] ?? 0) + 1;
    }
  }

  await Promise.all([breakThings(), ...players.map(act)]).finally(() => (isStopped = true));
  if (!isEnough()) world.problems.push(`The run did not finish in ${options.minutes} minutes.`);
  for (const name of unseen()) world.problems.push(`No ${name} were acknowledged.`);
  return done;
}

function checkNodes({ nodes }: Installation, secrets: readonly string[]): string[] {
  return nodes.flatMap((node) => [
    ...(node.crashes() > 0 ? [`A node ended by itself: ${node.log().slice(-2000)}`] : []),
    ...(secrets.some((secret) => node.log().includes(secret)) ? ['A token or a password is in a log.'] : []),
  ]);
}

export async function soak(
  kind: DatabaseKind,
  options: SoakOptions,
  cleanUps: CleanUps,
): Promise<SoakReport> {
  const chance = seededChance(options.seed);
  const installation = await install(kind, chance, cleanUps);
  const problems: string[] = [];
  const ports = installation.nodes.map(({ port }) => port);
  const caller = new Caller(ports, chance, problems);
  const world: World = { caller, problems, staff: await signInStaff(caller), markets: [], settled: [] };
  if (installation.nodes.length > 1) await pause(SETTINGS_SPREAD_MS);
  await addOffers(world);
  for (const shape of OPEN_MARKETS) world.markets.push(await openMarket(world, chance, shape));
  const players = await Promise.all(
    Array.from({ length: PLAYERS }, (_, number) => enrol(world, options.seed, number)),
  );
  await Promise.all(players.map((player) => deposit(world, player)));

  const startedAt = Date.now();
  const done = await play(world, players, installation, options).catch((error: Error) => {
    throw new Error([error.message, ...checkNodes(installation, [])].join('\n'));
  });
  const seconds = Math.round((Date.now() - startedAt) / 1000);
  await pause(DELAYS_END_MS);

  const tokens = [world.staff, ...players.map(({ headers }) => headers)].flatMap(
    (headers) => headers?.['authorization'] ?? [],
  );
  problems.push(
    ...(await checkAgainstModel(world, players)),
    ...checkNodes(installation, [ADMIN_PASSWORD, ...tokens]),
  );
  await Promise.all(installation.nodes.map((node) => node.stop()));
  const audit = runCommand(installation.settings, 'ledger', 'audit');
  if (!audit.ok) problems.push(audit.output);
  if (problems.length > 0) console.log(`  The logs are in ${keepLogs(installation)}`);
  return { ...done, seconds, requests: caller.counts, slowestMs: caller.slowestMs, problems };
}
