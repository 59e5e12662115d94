import { z } from 'zod';

/** Of a route for a browser that signed out offline, and has kept only its token's hash. */
export const laterSignOut = {
  method: 'POST',
  summary: 'End the session whose token has this SHA-256, if there is one',
  rate: 'protective',
  body: z.object({ tokenHash: z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits') }),
  data: z.object({ signedOut: z.literal(true) }),
} as const;
