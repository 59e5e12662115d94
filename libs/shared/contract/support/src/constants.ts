/** What a thread can be about. An `exchange_bet` is any of /bets, and a `round` is one of the casino's own. */
export const SUBJECT_KINDS = ['exchange_bet', 'sportsbook_bet', 'round', 'deposit', 'withdrawal'] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

export interface SubjectRef {
  kind: SubjectKind;
  id: number;
}
