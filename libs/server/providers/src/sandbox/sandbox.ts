import { generateKeyPair, randomUUID, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import { LANGUAGES, PLAY_CURRENCY } from '@pavilion/contract';
import { jsonOf } from '@pavilion/outbound';
import { type Random, secureRandom } from '@pavilion/runtime';
import { fastify, type FastifyInstance, type FastifyRequest } from 'fastify';
import { z } from 'zod';
import { GAMES_API, HUB88 } from '../hub88/hub88';
import { isSignedBy, postSigned, SIGNATURE_HEADER } from '../hub88/signature';
import { thumbnail } from './art';
import { debtsIn } from './debts';
import { SANDBOX_GAMES, SPORTSBOOK_GAME, STAKES, WHEEL_GAME } from './games';
import { gamePage } from './page';
import { Table, type WalletCall } from './table';

const MAX_TABLES = 1000;
const WALLET_BOUNDS = { timeoutMs: 5000, maxBytes: 2 ** 16 };

export interface SandboxOptions {
  /** Where the operator serves `/user/balance` and the rest. Asked at each call, since the operator starts later. */
  readonly walletUrl: () => string;
  readonly random?: Random;
  /** Where unfinished rounds are kept, for `payOldDebts` after a crash. */
  readonly folder?: string;
}

export interface Sandbox {
  /** The settings that make a server its operator. */
  readonly env: Record<string, string>;
  /** Finishes the rounds that an earlier run left. Call it once the operator answers. */
  payOldDebts(): Promise<void>;
  /** Pays what it owes, so call it while the operator still answers. */
  close(): Promise<void>;
}

const launchSchema = z.object({
  game_code: z.string(),
  user: z.string(),
  token: z.string(),
  currency: z.string(),
  lang: z.enum(LANGUAGES).catch('en'),
});
const playSchema = z.object({ stake: z.literal(STAKES), choice: z.number().int().min(0) });
const walletReply = z.object({ status: z.string(), balance: z.number().optional() });

const newKeys = (): Promise<{ publicKey: KeyObject; privateKey: KeyObject }> =>
  promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
const bytesOf = ({ body }: FastifyRequest): Buffer => (Buffer.isBuffer(body) ? body : Buffer.alloc(0));

function refuse(statusCode: number, message: string): never {
  throw Object.assign(new Error(message), { statusCode });
}

function serveOperator(
  app: FastifyInstance,
  operatorKey: KeyObject,
  seat: (seat: Table['seat']) => string,
): void {
  const signed = (request: FastifyRequest): unknown =>
    isSignedBy(operatorKey, bytesOf(request), request.headers[SIGNATURE_HEADER])
      ? jsonOf(bytesOf(request))
      : refuse(401, 'The signature is wrong');

  app.post(`${GAMES_API}/list`, (request) => {
    signed(request);
    return SANDBOX_GAMES.map(({ code, name, category }) => ({
      game_code: code,
      name,
      category,
      product: 'Sandbox',
      enabled: true,
      url_thumb: code === WHEEL_GAME.code ? `${app.listeningOrigin}/wheel.png` : null,
    }));
  });
  app.post(`${GAMES_API}/url`, (request) => {
    const { game_code, lang, ...player } =
      launchSchema.safeParse(signed(request)).data ?? refuse(400, 'A field is missing');
    const game = SANDBOX_GAMES.find(({ code }) => code === game_code) ?? refuse(404, 'There is no such game');
    if (player.currency !== PLAY_CURRENCY) refuse(403, 'The sandbox takes play money only');
    return { url: `${app.listeningOrigin}/tables/${seat({ ...player, game, language: lang })}` };
  });
}

function servePlayers(app: FastifyInstance, tables: ReadonlyMap<string, Table>): void {
  const tableOf = ({ params }: FastifyRequest): Table =>
    tables.get((params as { id: string }).id) ?? refuse(404, 'This launch has ended');

  app.get('/wheel.png', async (_request, reply) => reply.type('image/png').send(await thumbnail()));
  app.get('/tables/:id', (request, reply) => {
    const { game, language } = tableOf(request).seat;
    return reply.type('text/html; charset=utf-8').send(gamePage(game, language));
  });
  app.post('/tables/:id/collect', (request) => tableOf(request).collect());
  app.post('/tables/:id/play', (request) => {
    const table = tableOf(request);
    const bet = playSchema.safeParse(jsonOf(bytesOf(request))).data;
    if (!bet || bet.choice >= table.seat.game.choices) refuse(400, 'There is no such stake or choice');
    return table.play(bet.stake, bet.choice);
  });
}

/** A stand-in for Hub88 on a free loopback port. Its keys are in memory only. */
export async function startSandbox({
  walletUrl,
  folder,
  random = secureRandom,
}: SandboxOptions): Promise<Sandbox> {
  const [own, operator] = await Promise.all([newKeys(), newKeys()]);
  const tables = new Map<string, Table>();
  const debts = debtsIn(folder);
  const oldDebts = await debts.all();
  const wallet: WalletCall = (path, body) =>
    postSigned(walletUrl() + path, body, own.privateKey, WALLET_BOUNDS)
      .then(({ json }) => walletReply.parse(json))
      .catch(() => ({ status: 'RS_ERROR_UNKNOWN' }));

  const app = fastify({ bodyLimit: 2 ** 16, forceCloseConnections: true });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  serveOperator(app, operator.publicKey, (seat) => {
    const [oldest] = tables.keys();
    if (oldest && tables.size >= MAX_TABLES) tables.delete(oldest);
    const id = secureRandom.token();
    tables.set(id, new Table(seat, wallet, random, debts));
    return id;
  });
  servePlayers(app, tables);
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });

  return {
    env: {
      HUB88_URL: origin,
      HUB88_OPERATOR_ID: '1',
      HUB88_PRIVATE_KEY: String(operator.privateKey.export({ type: 'pkcs8', format: 'pem' })),
      HUB88_PUBLIC_KEY: String(own.publicKey.export({ type: 'spki', format: 'pem' })),
      HUB88_FRAME_ORIGINS: origin,
      HUB88_IMAGE_ORIGINS: origin,
      HUB88_PLAY_CURRENCY: PLAY_CURRENCY,
      PROVIDER_SPORTSBOOKS: `sandbox=${HUB88}:${SPORTSBOOK_GAME.code}`,
    },
    async payOldDebts() {
      for (const { path, body } of oldDebts) {
        const { status } = await wallet(path, { request_uuid: randomUUID(), ...body });
        if (status !== 'RS_ERROR_UNKNOWN') await debts.clear(body.round);
      }
    },
    async close() {
      await app.close();
      await Promise.all([...tables.values()].map((table) => table.settle()));
    },
  };
}
