import type { BrandDefinition } from '@pavilion/contract';
import type { PlayerSession } from '@pavilion/http';
import type { Socket } from 'socket.io';
import type { ZodType } from 'zod';

/** One connection to the prices namespace. */
export interface Visitor {
  readonly socket: Socket;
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
