export type { Visitors } from './prices-namespace';
export { type Audience, type Pool, poolOf, type Push, toChannel } from './push';
export { audienceRoom } from './rooms';
export { createSocketHub, type SocketHub, type SocketRelay } from './socket-hub';
export type { Visitor } from './visitor';
