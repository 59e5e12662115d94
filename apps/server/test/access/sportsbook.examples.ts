import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import type { Examples } from './world';

export const examples: Examples = {
  'GET /sportsbook/virtual/:game': 'public',
  'POST /sportsbook/bets': 'public',
  async 'POST /sportsbook/cashout'({ server, owner }) {
    const { data } = await place(owner, 10, [(await fedMatch(server)).leg(0)]);
    return { body: { betId: data.bets[0].id, amount: 1 } };
  },
  'POST /admin/sportsbook/scores/:id/settle': 'public',
  'GET /admin/players/:id/sportsbook-bets': async ({ owner }) => ({ params: { id: owner.id } }),
};
