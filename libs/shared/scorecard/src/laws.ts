import type { Dismissal, DismissalKind, LogEntryOf } from '@pavilion/contract/matches';

type Delivery = LogEntryOf<'ball'>;

const BOWLERS_WICKETS: readonly DismissalKind[] = [
  'bowled',
  'caught',
  'caught_and_bowled',
  'lbw',
  'stumped',
  'hit_wicket',
];

/** A batter who retires hurt costs the side nothing, and may come back. */
export const isWicket = ({ kind }: Pick<Dismissal, 'kind'>): boolean =>
  kind !== 'retired_hurt' && kind !== 'retired_not_out';

export const isBowlersWicket = ({ kind }: Dismissal): boolean => BOWLERS_WICKETS.includes(kind);

/** It counts as one of the over. */
export const isLegalBall = ({ extras }: Delivery): boolean => !extras?.wides && !extras?.noBalls;

/** A no-ball is faced, and a wide is not. */
export const isFaced = ({ extras }: Delivery): boolean => !extras?.wides;

/** Byes, leg byes and penalty runs are not the bowler's. */
export const runsConceded = ({ batterRuns, extras }: Delivery): number =>
  batterRuns + (extras?.wides ?? 0) + (extras?.noBalls ?? 0);

export const isBoundary = ({ batterRuns, isAllRun }: Delivery, runs: 4 | 6): boolean =>
  batterRuns === runs && !isAllRun;
