import { buttonClass, Card, EmptyState } from '@pavilion/ui-kit';
import { CalendarClock, SearchX, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { FAVOURITES, type ListFilter } from './match-filter';

interface NoMatchesProps {
  filter: ListFilter;
  inPlayOnly: boolean;
  /** Whether the whole list has any. */
  hasOthers: boolean;
}

export function NoMatches({ filter, inPlayOnly, hasOthers }: NoMatchesProps): ReactNode {
  const { t } = useTranslation('sports-exchange');

  function reason(): [icon: ReactNode, title: string, hint: string] {
    if (filter.q) return [<SearchX key="icon" />, t('search.none'), t('search.noneHint')];
    if (filter.sport === FAVOURITES)
      return [<Star key="icon" />, t('favourites.none'), t('favourites.noneHint')];
    return [
      <CalendarClock key="icon" />,
      inPlayOnly ? t('filter.noneInPlay') : t('list.none'),
      t('filter.noneHint'),
    ];
  }

  const [icon, title, hint] = reason();
  return (
    <Card>
      <EmptyState
        icon={icon}
        title={title}
        description={hint}
        action={
          hasOthers && (
            <Link className={buttonClass({ variant: 'secondary' })} to="/sports">
              {t('list.all')}
            </Link>
          )
        }
      />
    </Card>
  );
}
