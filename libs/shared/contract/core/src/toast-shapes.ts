import { z } from 'zod';

export const toastSchema = z.object({
  title: z.string(),
  message: z.string(),
  /** success, info, warning or error. */
  status: z.string(),
  /** Lets the browser show the notice in the player's language; `title` and `message` are English. */
  code: z.string().optional(),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  /** The site's page that it opens. */
  link: z.string().optional(),
});
export type Toast = z.infer<typeof toastSchema>;
