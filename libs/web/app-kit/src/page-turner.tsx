import { Pager } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { APP_KIT } from './i18n';

interface PageTurnerProps {
  /** From 1. */
  page: number;
  onPrevious?: () => void;
  onNext?: () => void;
  /** Names the list, where a page has more than one. */
  label?: string;
  /** "Previous" and "Next" in place of "Newer" and "Older". */
  isUndated?: boolean;
  /** For a list that fills the page. */
  scrollsToTop?: boolean;
  className?: string;
}

/** Shown only when there is another page. Spread `turns` of `usePager` on it. */
export function PageTurner(props: PageTurnerProps): ReactNode {
  const { page, onPrevious, onNext, label, isUndated, scrollsToTop, className } = props;
  // Suspending would hide the list that is already on the page.
  const { t, ready } = useTranslation(APP_KIT, { useSuspense: false });
  if (!ready || (!onPrevious && !onNext)) return null;
  const turning = (turn: () => void) => (): void => {
    turn();
    if (scrollsToTop) document.documentElement.scrollTop = 0;
  };
  return (
    <div className={className}>
      <Pager
        label={label ?? t('pager.label')}
        previousLabel={isUndated ? t('pager.previous') : t('pager.newer')}
        nextLabel={isUndated ? t('pager.next') : t('pager.older')}
        status={t('pager.page', { page })}
        onPrevious={onPrevious && turning(onPrevious)}
        onNext={onNext && turning(onNext)}
      />
    </div>
  );
}
