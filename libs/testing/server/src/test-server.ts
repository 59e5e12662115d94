import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { testBrand } from './test-brand';
import type { BrandDefinition } from '@pavilion/contract';
import type { Match } from '@pavilion/contract/matches';
import type { Database } from '@pavilion/database';
import { type FeedOptions, readRecordings } from '@pavilion/feeds';
import type { SmsMessage } from '@pavilion/identity';
import { cashOf, house } from '@pavilion/ledger';
import { amountFromWire } from '@pavilion/money';
import { createLogger, seededRandom } from '@pavilion/runtime';
import { ManualClock } from '@pavilion/scheduling';
import { openTestDatabase } from '@pavilion/testing-database';
import { auditBooks } from '../../../../apps/server/src/audit';
import { migrations } from '../../../../apps/server/src/migrations';
import { type Pavilion, startPavilion } from '../../../../apps/server/src/pavilion';
import { restoreBackup, writeBackup } from '../../../../apps/server/src/secrets/backups';
import { readSettings } from '../../../../apps/server/src/settings';
import { readSites } from '../../../../apps/server/src/sites/read-sites';
import { signInStaff } from './staff-sign-in';
import { ENCRYPTION_KEY } from './built';
import { Client } from './client';
import { idleAreas } from './idle-areas';
import { openFolder } from './releases';

export { testBrand } from './test-brand';
export { POSTGRES_URL } from '@pavilion/testing-database';

export const ADMIN_PASSWORD = 'correct horse battery';

export interface TestServerOptions {
  /** By default two play-money brands, alpha and beta; or the built ones, with `brandsFolder`. */
  brands?: BrandDefinition[];
  brandsFolder?: string;
  /** No feed runs unless asked for. `{}` is the simulator. */
  feeds?: { files?: string[] } & Partial<
    Omit<FeedOptions, 'platform' | 'board' | 'brands' | 'recordings' | 'settings'>
  >;
  env?: Record<string, string>;
  seed?: string;
  startAt?: number;
  /** A file of `db export` to start from. */
  backup?: string;
  /** A DATA_DIR to open in place of a new database. It is deleted when the server stops. */
  folder?: string;
  smsDelivery?: 'sms' | 'terminal';
}

export type Player = Client & { id: number; token: string };

/** The real server on a real database and a loopback port, with a manual clock and seeded randomness. */
export class TestServer {
  pavilion!: Pavilion;
  /** Every text message sent so far. */
  readonly sms: SmsMessage[] = [];
  /** Made by the first backup. */
  readonly backupFolder = join(tmpdir(), `pavilion-test-${randomUUID()}`);
  private readonly otherNodes: Pavilion[] = [];
  private starts = 0;
  private credits = 0;
  private staffToken: string | undefined;

  constructor(
    readonly database: Database & { url?: string },
    readonly clock: ManualClock,
    private options: TestServerOptions,
  ) {}

  get port() {
    return this.pavilion.port;
  }

  get services() {
    return this.pavilion.services;
  }

  url(brandId?: string) {
    return `http://${brandId ? `${brandId}.` : ''}localhost:${this.port}`;
  }

  /** With no brand, the default one. */
  visitor(brandId?: string) {
    return new Client(this.port, brandId);
  }

  async demoPlayer(brandId?: string): Promise<Player> {
    const { token, user } = await this.visitor(brandId).ok('post', '/login/demo');
    return Object.assign(this.visitor(brandId).as(token), { id: user.id, token });
  }

  async staff() {
    if (!this.staffToken || !(await this.services.staff.sessions.authenticate(this.staffToken))) {
      this.staffToken = await signInStaff(this, 'admin', ADMIN_PASSWORD);
    }
    return this.visitor().as(this.staffToken);
  }

  /** A staff-made match: open, pre-play and with empty books. */
  async createMatch(runners = ['Home', 'Away'], marketCount = 1): Promise<Match> {
    const markets = Array.from({ length: marketCount }, (_, index) => ({
      kind: 'match_odds',
      name: index === 0 ? 'Match Odds' : `Market ${index + 1}`,
      runners,
    }));
    const startsAt = new Date(this.clock.now() + 3_600_000).toISOString();
    return (await this.staff()).ok('post', '/admin/matches', {
      sportId: 4,
      name: runners.slice(0, 2).join(' v '),
      startsAt,
      markets,
    });
  }

  /** Moves cash into a wallet through the ledger, or out of it if negative. */
  async credit(playerId: number, units: number) {
    await this.database.transaction((tx) =>
      this.services.ledger.withWallets(tx, { playerIds: [playerId] }, (wallets) => {
        const { currency, moneyMode } = wallets.get(playerId);
        const postings = [
          { source: house('test'), destination: cashOf(playerId), amount: amountFromWire(units) },
        ];
        return wallets.post([
          { key: `test:${this.credits++}`, kind: 'test_credit', comment: '', currency, moneyMode, postings },
        ]);
      }),
    );
  }

  /** The audit's findings: empty when the books balance. */
  async audit() {
    return (await auditBooks(this.database)).problems;
  }

  exportTo(file: string) {
    return writeBackup(this.database, this.settings(), file);
  }

  /** Stops the server and starts another on the same port and database. */
  async restart(changes: TestServerOptions = {}, whileDown?: () => Promise<unknown>) {
    await this.pavilion.stop();
    await whileDown?.();
    this.options = { ...this.options, ...changes };
    this.pavilion = await this.startNode(this.port);
  }

  /** Another server on the same database and clock. */
  async addNode() {
    const node = await this.startNode();
    this.otherNodes.push(node);
    return node;
  }

  async stop() {
    for (const node of [this.pavilion, ...this.otherNodes]) await node?.stop();
    await this.database.close();
    rmSync(this.backupFolder, { recursive: true, force: true });
    if (this.options.folder) rmSync(this.options.folder, { recursive: true });
  }

  settings(port = 0) {
    return readSettings({
      PORT: String(port),
      ADMIN_PASSWORD,
      ENCRYPTION_KEY,
      DATA_DIR: this.options.folder,
      BACKUP_EVERY_HOURS: '0',
      BACKUP_DIR: this.backupFolder,
      LOG_LEVEL: 'error',
      REQUESTS_PER_MINUTE: '0',
      ...this.options.env,
    });
  }

  async startNode(port = 0) {
    const { brands, brandsFolder, feeds, seed = 'pavilion', smsDelivery = 'sms' } = this.options;
    const idle = idleAreas();
    if (feeds && idle.includes('liveTv'))
      throw new Error('Add feeds to metadata.testedWith in project.json.');
    const sites = brandsFolder ? readSites(brandsFolder) : [];
    const settings = this.settings(port);
    return startPavilion({
      settings,
      idleAreas: idle,
      sites,
      definitions:
        brands ??
        (brandsFolder ? sites.map(({ definition }) => definition) : [testBrand('alpha'), testBrand('beta')]),
      database: this.database,
      clock: this.clock,
      random: seededRandom(`${seed}:${this.starts++}`),
      log: createLogger(settings.LOG_LEVEL),
      sms: { delivery: smsDelivery, send: async (message) => void this.sms.push(message) },
      feeds: feeds
        ? {
            ...feeds,
            recordings: feeds.files ? await readRecordings(feeds.files) : [],
            speed: feeds.speed ?? 1,
            startInSeconds: feeds.startInSeconds ?? 60,
          }
        : null,
    });
  }
}

export async function startTestServer(options: TestServerOptions = {}) {
  const clock = new ManualClock(options.startAt ?? Date.UTC(2030, 5, 1, 12));
  const server = new TestServer(
    await (options.folder ? openFolder(options.folder) : openTestDatabase(options.backup ? [] : migrations)),
    clock,
    options,
  );
  try {
    if (options.backup) await restoreBackup(server.database, server.settings(), options.backup);
    server.pavilion = await server.startNode();
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server;
}
