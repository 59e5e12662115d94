import type { InningsCard } from '@pavilion/contract/matches';
import { Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { totalText } from '../../sports/cricket/cricket-summary';
import { Fold } from '../fold';

interface InningsFoldProps {
  card: InningsCard;
  startsOpen: boolean;
  children(): ReactNode;
}

/** One innings under its side's name and total. */
export function InningsFold({ card, ...fold }: InningsFoldProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { team, superOver, overs } = card;
  return (
    <Fold
      {...fold}
      title={superOver ? t('centre.card.superOver', { team }) : team}
      icon={<Crest name={team} />}
      figure={
        <>
          {totalText(card)} <small>{t('score.overs', { overs })}</small>
        </>
      }
    />
  );
}
