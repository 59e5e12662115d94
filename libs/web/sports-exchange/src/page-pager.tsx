import { Pager } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface PagePagerProps {
  /** From 1. */
  page: number;
  hasNext: boolean;
  onTurn(page: number): void;
}

/** Shown only when there is another page. */
export function PagePager({ page, hasNext, onTurn }: PagePagerProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  if (page === 1 && !hasNext) return null;
  const turn = (step: number) => (): void => {
    onTurn(page + step);
    document.documentElement.scrollTop = 0;
  };
  return (
    <Pager
      label={t('pager.label')}
      previousLabel={t('pager.previous')}
      nextLabel={t('pager.next')}
      status={t('pager.page', { page })}
      onPrevious={page > 1 ? turn(-1) : undefined}
      onNext={hasNext ? turn(1) : undefined}
    />
  );
}
