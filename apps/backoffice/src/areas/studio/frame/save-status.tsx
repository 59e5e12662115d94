import { Spinner } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Check, CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { isSaving, type Saving } from '../saving/draft-saver';
import { fieldsIn } from '../saving/edits';
import styles from './frame.module.css';

function statusOf(saving: Saving): { icon: ReactElement; text: string; isTroubled?: true } {
  const stuck = fieldsIn(saving.edits, 'refused', 'held', 'clashing').length;
  if (isSaving(saving)) return { icon: <Spinner />, text: 'Saving' };
  if (!saving.failure && stuck === 0) return { icon: <Check aria-hidden />, text: 'Saved' };
  return {
    icon: <CircleAlert aria-hidden />,
    text: saving.failure ? 'Not saved' : `${stuck} not saved`,
    isTroubled: true,
  };
}

export function SaveStatus({ saving }: { saving: Saving }): ReactElement {
  const { icon, text, isTroubled } = statusOf(saving);
  return (
    <p className={clsx(styles.status, isTroubled && styles.troubled)} role="status">
      {icon}
      {text}
    </p>
  );
}
