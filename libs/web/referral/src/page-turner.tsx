import { Pager } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './referral.module.css';

interface PageTurnerProps {
  label: string;
  /** The cursors of the pages after the first, up to the one on screen. */
  trail: readonly string[];
  nextCursor: string | null;
  onTurn: (trail: string[]) => void;
}

export function PageTurner({ label, trail, nextCursor, onTurn }: PageTurnerProps): ReactNode {
  const { t } = useTranslation('referral');
  if (trail.length === 0 && !nextCursor) return null;
  return (
    <div className={styles.pager}>
      <Pager
        label={label}
        previousLabel={t('newer')}
        nextLabel={t('older')}
        onPrevious={trail.length > 0 ? () => onTurn(trail.slice(0, -1)) : undefined}
        onNext={nextCursor ? () => onTurn([...trail, nextCursor]) : undefined}
      />
    </div>
  );
}
