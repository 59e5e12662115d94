import { useFormat } from '@pavilion/app-kit';
import type { MatchPhase } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { Badge } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';

/** When the match is, and whether it is invented or a recording. */
export function MatchLabels({ match, phase }: { match: ListedMatch; phase: MatchPhase }): ReactNode {
  const t = useLightTexts();
  const format = useFormat();
  const { startsAt, source } = match;
  const startText = (moment: string): string =>
    format.date(moment) === format.date(new Date())
      ? t('match.today', { time: format.time(moment) })
      : format.dateTime(moment);
  return (
    <>
      <Badge tone={phase === 'in_play' ? 'live' : 'neutral'}>
        {phase === 'upcoming' && startsAt ? startText(startsAt) : t(`phase.${phase}`)}
      </Badge>
      {(source === 'simulated' || source === 'replay') && <Badge>{t(`source.${source}`)}</Badge>}
    </>
  );
}
