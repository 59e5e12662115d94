import { z } from 'zod';
import { defineRoutes } from './route';

export const systemRoutes = defineRoutes({
  health: {
    method: 'GET',
    path: '/health',
    summary: 'Answers 200 once bets can be placed',
    access: 'open',
    data: z.object({ status: z.literal('ok') }),
  },
  live: {
    method: 'GET',
    path: '/live',
    summary: 'Answers 200 while the process runs, even if the database is away',
    access: 'open',
    data: z.object({ status: z.literal('ok') }),
  },
});
