import { DAY_MS } from '@pavilion/contract';
import { type Call, dataOf, jsonCall } from './http';
import { ADMIN_PASSWORD } from './node';

const SIGN_INS_AT_ONCE = 8;

export interface OpenMarket {
  readonly gameId: number;
  readonly marketId: number;
  readonly selectionIds: readonly number[];
}

export async function signIn(port: number, path: string, form: object): Promise<Call['headers']> {
  return { authorization: (await dataOf<{ token: string }>(port, jsonCall(path, form))).token };
}

export const signInStaff = (port: number): Promise<Call['headers']> =>
  signIn(port, '/admin/login', { username: 'admin', password: ADMIN_PASSWORD });

/** The tokens of new demo players, who have 10,000.00 each. A node lets one address make 2,000 in ten minutes. */
export async function signInPlayers(port: number, count: number): Promise<string[]> {
  const tokens: string[] = [];
  while (tokens.length < count) {
    const next = Array.from({ length: Math.min(SIGN_INS_AT_ONCE, count - tokens.length) }, () =>
      dataOf<{ token: string }>(port, jsonCall('/login/demo', {})),
    );
    for (const { token } of await Promise.all(next)) tokens.push(token);
  }
  return tokens;
}

/** Match odds on two runners, before the match and with no house orders. */
export async function openMarket(port: number, staff: Call['headers']): Promise<OpenMarket> {
  const match = {
    sportId: 4,
    name: 'North v South',
    startsAt: new Date(Date.now() + DAY_MS).toISOString(),
    markets: [{ kind: 'match_odds', name: 'Match Odds', runners: ['North', 'South'] }],
  };
  type Created = { gameId: number; markets: [{ marketId: number; runners: { selectionId: number }[] }] };
  const { gameId, markets } = await dataOf<Created>(port, jsonCall('/admin/matches', match, staff));
  const [{ marketId, runners }] = markets;
  return { gameId, marketId, selectionIds: runners.map(({ selectionId }) => selectionId) };
}

export const evenMoneyBet = (
  { marketId, selectionIds }: OpenMarket,
  type: 'back' | 'lay',
  stake: number,
): object => ({ marketId, selectionId: selectionIds[0], type, odds: 2, stake });
