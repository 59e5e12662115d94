import type { IncomingMessage } from 'node:http';

const fromLan = new WeakSet<IncomingMessage>();

export const markAsFromLan = (request: IncomingMessage): void => void fromLan.add(request);

/** Whether the request came in by a port of `--lan`, which serves only players. */
export const isFromLan = (request: IncomingMessage): boolean => fromLan.has(request);
