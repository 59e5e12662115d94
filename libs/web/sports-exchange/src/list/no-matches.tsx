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

  function reason(): { icon: ReactNode; title: string; description: string } {
    if (filter.q) return { icon: <SearchX />, title: t('search.none'), description: t('search.noneHint') };
    if (filter.sport === FAVOURITES)
      return { icon: <Star />, title: t('favourites.none'), description: t('favourites.noneHint') };
    const title = inPlayOnly ? t('filter.noneInPlay') : t('list.none');
    return { icon: <CalendarClock />, title, description: t('filter.noneHint') };
  }

  return (
    <Card>
      <EmptyState
        {...reason()}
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
