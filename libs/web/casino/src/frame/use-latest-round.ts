import type { CasinoRound } from '@pavilion/contract/casino';
import { selectIsSignedIn, selectUser, useAppSelector } from '@pavilion/session';
import { useCallback, useState } from 'react';
import { latestRoundQuery } from '../api/rounds';
import { useGame } from './game-context';

interface LatestRound<View> {
  round: CasinoRound<View> | null;
  /** It was read from the server: after a reload, a lost reply or a move in another window. */
  isFound: boolean;
  /** Changes when a round is found, and not with this page's own moves: the `meaning` of a move's button. */
  foundKey: string;
  isLoading: boolean;
  /** Takes a round that this page was told of, unless a later one is known. */
  keep: (round: CasinoRound) => void;
}

const isNewer = (round: CasinoRound, than: CasinoRound): boolean =>
  round.roundId === than.roundId
    ? than.status === 'open' && (round.status !== 'open' || round.step > than.step)
    : round.roundId > than.roundId;

/** The player's latest round of this game. While `isRevealing`, a reading waits, since it could give a result away. */
export function useLatestRound<View>(isRevealing = false): LatestRound<View> {
  const skip = !useAppSelector(selectIsSignedIn);
  const owner = useAppSelector(selectUser)?.username;
  const query = { gameId: useGame().gameId, limit: 1 };
  const { currentData: read, isLoading } = latestRoundQuery.useQuery({ query }, { skip });
  const [kept, setKept] = useState<{ owner?: string; round: CasinoRound; isFound: boolean }>();
  const [finds, setFinds] = useState(0);
  let known = kept?.owner === owner ? kept : undefined;
  if (read && !isRevealing && (!known || isNewer(read, known.round))) {
    known = { owner, round: read, isFound: true };
    setKept(known);
    setFinds(finds + 1);
  }

  const keep = useCallback(
    (round: CasinoRound) =>
      setKept((last) =>
        last && last.owner === owner && isNewer(last.round, round) ? last : { owner, round, isFound: false },
      ),
    [owner],
  );
  const round = (known?.round ?? null) as CasinoRound<View> | null;
  return { round, isFound: known?.isFound ?? false, foundKey: String(finds), isLoading, keep };
}
