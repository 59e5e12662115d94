import type { Acknowledgement, PricesAuth } from '@pavilion/contract';

export interface ChannelTarget extends Readonly<PricesAuth> {
  readonly namespace: string;
}

export interface ChannelListener {
  /** Called for the first connection and for every later one. */
  onConnect(): void;
  /** The connection dropped, or an attempt failed. The channel keeps trying. */
  onDisconnect(): void;
  /** The server refused the token. The channel has stopped trying. */
  onSessionError?(message: string | undefined): void;
  onMessage(event: string, payload: unknown): void;
}

export interface Channel {
  /** Resolves with the acknowledgement, and rejects when none comes in time. */
  request(event: string, ...payload: unknown[]): Promise<unknown>;
  send(event: string, payload: unknown): void;
  close(): void;
}

/** Opens one namespace. It must not call the listener before it has returned. */
export type Transport = (target: ChannelTarget, listener: ChannelListener) => Channel;

/** The acknowledgement of a request, or null when none came. */
export const ask = <Data>(
  channel: Channel,
  ...request: Parameters<Channel['request']>
): Promise<Acknowledgement<Data> | null> =>
  channel.request(...request).catch(() => null) as Promise<Acknowledgement<Data> | null>;
