export { type Audience, bookPoolOf, type Pool, poolOf, type Push, toChannel } from './push';
export { sendOnThisNode } from './send-to-rooms';
export { createSocketHub, type SocketHub, type SocketRelay } from './socket-hub';
