import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatches } from '../api/matches';
import { MatchGroup } from '../list/match-group';
import { usePickForSlip } from '../slip/use-slip';

const MATCHES_SHOWN = 3;

/** Where to go next from a match's page. */
export function OtherMatches({ gameId }: { gameId: number }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const onPick = usePickForSlip();
  const others = useMatches().data?.filter((match) => match.gameId !== gameId && match.phase !== 'finished');
  if (!others?.length) return null;
  return <MatchGroup title={t('match.others')} matches={others.slice(0, MATCHES_SHOWN)} onPick={onPick} />;
}
