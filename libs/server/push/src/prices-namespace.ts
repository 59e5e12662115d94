import type { VisitorPushes } from '@pavilion/contract';
import { refusalForIssues, toAppError } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Namespace } from 'socket.io';
import { answer, type SocketHost, type Visitor } from './answer';
import { type Channels, createChannels } from './channels';
import { sessionOf, type SocketSources } from './player-namespace';
import { audienceRoom } from './push';
import type { Senders } from './send-to-rooms';

/** Where a product adds to the prices namespace. */
export interface Visitors extends Pick<Channels, 'serveState'> {
  readonly namespace: Namespace;
  onConnection(serve: (visitor: Visitor) => void): void;
  /** Takes over the last step of an event, from any node to a room of this one. */
  sendThrough<Event extends keyof VisitorPushes>(
    event: Event,
    send: (room: string, payload: VisitorPushes[Event]) => void,
  ): void;
}

type Viewer = Pick<Visitor, 'brand' | 'session'>;

export function servePrices(
  namespace: Namespace,
  platform: SocketHost,
  sources: SocketSources,
  senders: Senders,
): Visitors {
  const channels = createChannels(namespace, platform);

  namespace.use((socket, next) => {
    const brand = sources.brands.forRequest(socket.handshake.headers, socket.handshake.query);
    if (!brand) return next(new AppError('UNKNOWN_BRAND'));
    // No token is needed, and one that has ended counts as none.
    void sessionOf(socket, sources).then(
      (session) => {
        socket.data = { brand, session } satisfies Viewer;
        next();
      },
      (error: unknown) => next(new Error(toAppError(error, platform.log).message)),
    );
  });

  function onConnection(serve: (visitor: Visitor) => void): void {
    namespace.on('connection', (socket) =>
      serve({
        session: (socket.data as Viewer).session,
        get brand() {
          const { headers, query } = socket.handshake;
          const [first, now] = [(socket.data as Viewer).brand, sources.brands.forRequest(headers, query)];
          return now?.id === first.id ? now : first;
        },
        socket,
        answer: (event, schema, handle) =>
          answer(platform, socket, event, (payload) => {
            const parsed = schema.safeParse(payload);
            if (!parsed.success) throw refusalForIssues(parsed.error.issues);
            return handle(parsed.data);
          }),
      }),
    );
  }

  onConnection((visitor) => {
    void visitor.socket.join(audienceRoom({ brandId: visitor.brand.id }));
    channels.serve(visitor);
  });

  return {
    namespace,
    onConnection,
    serveState: channels.serveState,
    sendThrough: (event, send) => void senders.set(event, send),
  };
}
