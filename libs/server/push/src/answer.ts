import type { Acknowledgement, BrandDefinition } from '@pavilion/contract';
import { createMemoryRateLimiter, type PlayerSession, type RateLimiter, toAppError } from '@pavilion/http';
import type { Logger } from '@pavilion/runtime';
import type { Clock } from '@pavilion/scheduling';
import type { Socket } from 'socket.io';
import type { ZodType } from 'zod';

export interface SocketHost {
  readonly clock: Clock;
  readonly log: Logger;
}

/** One connection to the prices namespace. */
export interface Visitor {
  readonly socket: Socket;
  /** As it is now, so read it when a request comes: the studio changes it under an open socket. */
  readonly brand: BrandDefinition;
  /** As it was when the socket connected. */
  readonly session: PlayerSession | null;
  /** Serves a request event, and refuses a payload that does not fit its schema. */
  answer<Request>(
    event: string,
    schema: ZodType<Request>,
    handle: (request: Request) => Promise<unknown>,
  ): void;
}

const REQUEST_LIMIT = { max: 200, windowMs: 10_000 };

/** A socket lives on one node, so its count needs no sharing and goes with it. */
const limiters = new WeakMap<Socket, RateLimiter>();

/** Serves a request event. Its payload and its acknowledgement are each optional, and a failure is acknowledged too. */
export function answer(
  { clock, log }: SocketHost,
  socket: Socket,
  event: string,
  handle: (payload: unknown) => Promise<unknown>,
  /** How to acknowledge a failure, or undefined to leave it unanswered. */
  onFailure: (failure: Acknowledgement<never>) => Acknowledgement<never> | undefined = (failure) => failure,
): void {
  const rateLimiter = limiters.get(socket) ?? createMemoryRateLimiter(clock);
  limiters.set(socket, rateLimiter);
  socket.on(event, (...args: unknown[]) => {
    const acknowledge = args.find((arg) => typeof arg === 'function');
    void rateLimiter
      .hit('requests', REQUEST_LIMIT)
      .then(() => handle(args[0]))
      .then(
        (data) => ({ status: 'success', data }),
        (error: unknown) => onFailure({ status: 'failed', ...toAppError(error, log).toBody() }),
      )
      .then((reply) => reply && acknowledge?.(reply));
  });
}
