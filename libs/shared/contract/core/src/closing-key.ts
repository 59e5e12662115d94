import { z } from 'zod';

/** Of a route for a caller who has kept an Idempotency-Key, but not the request that it was sent with. */
export const closingKey = {
  summary: 'Whether the request with this Idempotency-Key was carried out. If not, it now never will be',
  body: z.object({ key: z.string().regex(/^[ -~]{1,255}$/, 'must be 1 to 255 printable ASCII characters') }),
  data: z.object({ wasDone: z.boolean() }),
} as const;
