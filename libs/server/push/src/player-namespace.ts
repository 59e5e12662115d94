import { ERRORS, type SessionErrorData, type WalletState } from '@pavilion/contract';
import { type BrandResolver, type PlayerSession, toAppError, tokenFrom } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Namespace, Socket } from 'socket.io';
import { answer, type SocketHost } from './answer';
import { playerRoom, sessionRoom } from './push';

export interface SocketSources {
  brands: BrandResolver;
  authenticate(token: string, brandId: string): Promise<PlayerSession | null>;
  walletOf(playerId: number): Promise<WalletState>;
}

const [, SESSION_ENDED] = ERRORS.UNAUTHENTICATED;

export async function sessionOf(
  { handshake }: Socket,
  sources: SocketSources,
): Promise<PlayerSession | null> {
  const token = tokenFrom(handshake.auth['token']);
  const brand = sources.brands.forRequest(handshake.headers, handshake.query);
  return token && brand ? sources.authenticate(token, brand.id) : null;
}

export function servePlayers(namespace: Namespace, platform: SocketHost, sources: SocketSources): void {
  async function requireSession(socket: Socket): Promise<PlayerSession> {
    const session = await sessionOf(socket, sources);
    if (!session) throw new AppError('UNAUTHENTICATED');
    return session;
  }

  namespace.use((socket, next) => {
    void sessionOf(socket, sources).then(
      (session) => {
        socket.data = session;
        const data: SessionErrorData = { type: 'SessionError', message: SESSION_ENDED };
        next(session ? undefined : Object.assign(new Error(SESSION_ENDED), { data }));
      },
      (error: unknown) => next(new Error(toAppError(error, platform.log).message)),
    );
  });

  namespace.on('connection', (socket) => {
    const { playerId, sessionId } = socket.data as PlayerSession;
    void socket.join([playerRoom(playerId), sessionRoom(sessionId)]);
    // A session revoked between the handshake and the join would otherwise keep its socket.
    void sessionOf(socket, sources).then(
      (session) => session ?? socket.disconnect(),
      () => undefined,
    );

    answer(
      platform,
      socket,
      'session_check',
      () => requireSession(socket).then(() => null),
      // "failed" signs the player out, which a busy database must not do.
      (failure) => ('code' in failure && failure.code === 'UNAUTHENTICATED' ? failure : undefined),
    );
    answer(platform, socket, 'get:balance', async () =>
      sources.walletOf((await requireSession(socket)).playerId),
    );
  });
}
