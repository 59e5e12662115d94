import { Socket } from 'node:net';
import pg from 'pg';

/** Brings its own socket, so that it can be cut. Ending a client would wait for the answers that are not coming. */
export class WatchedClient extends pg.Client {
  private readonly socket: Socket;

  constructor(config?: pg.ClientConfig) {
    const socket = new Socket().on('timeout', () => socket.destroy());
    super({ ...config, stream: () => socket });
    this.socket = socket;
  }

  /** Zero lets it be silent for ever. */
  cutIfSilentFor(ms: number): void {
    this.socket.setTimeout(ms);
  }
}
