export type { Visitors } from './prices-namespace';
export { type Audience, audienceRoom, type Pool, poolOf, type Push, toChannel } from './push';
export { createSocketHub, type SocketHub, type SocketRelay } from './socket-hub';
export type { Visitor } from './answer';
