import type { RouteSpec } from '@pavilion/contract';
import type { FastifyRequest } from 'fastify';
import type { StaffSession } from './sessions';

/** What stands before every staff route. */
export interface StaffGate {
  /** Throws unless the token is of staff who may call the route. */
  admit(spec: RouteSpec, token: string | null): Promise<StaffSession>;
  /** Runs the route's handler. */
  act<Data>(
    spec: RouteSpec,
    staff: StaffSession,
    request: FastifyRequest,
    handle: () => Promise<Data>,
  ): Promise<Data>;
}
