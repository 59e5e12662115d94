import { Pager } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

export interface Trail {
  /** Of each page turned so far. */
  cursors: string[];
  setCursors(cursors: string[]): void;
}

/** A change of `filter` returns to the first page. */
export function useTrail(filter: string): Trail {
  const [trail, setTrail] = useState({ filter, cursors: [] as string[] });
  return {
    cursors: trail.filter === filter ? trail.cursors : [],
    setCursors: (cursors) => setTrail({ filter, cursors }),
  };
}

export function PageTurner({ trail, nextCursor }: { trail: Trail; nextCursor?: string | null }): ReactNode {
  const { t } = useTranslation('wallet');
  const { cursors } = trail;
  if (cursors.length === 0 && !nextCursor) return null;
  const turnTo = (next: string[]) => (): void => {
    trail.setCursors(next);
    document.documentElement.scrollTop = 0;
  };
  return (
    <Pager
      label={t('pager.label')}
      previousLabel={t('pager.newer')}
      nextLabel={t('pager.older')}
      status={t('pager.page', { page: cursors.length + 1 })}
      onPrevious={cursors.length > 0 ? turnTo(cursors.slice(0, -1)) : undefined}
      onNext={nextCursor ? turnTo([...cursors, nextCursor]) : undefined}
    />
  );
}
