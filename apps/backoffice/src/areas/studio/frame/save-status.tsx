import { Spinner } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Check, CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Saving } from '../saving/draft-saver';
import { fieldsIn } from '../saving/edits';
import styles from './frame.module.css';

export function SaveStatus({ saving: { edits, failure } }: { saving: Saving }): ReactElement {
  const stuck = fieldsIn(edits, 'refused', 'held', 'clashing').length;
  const isSaving = !failure && fieldsIn(edits, 'unsaved').length > 0;
  const isTroubled = !isSaving && (Boolean(failure) || stuck > 0);
  const trouble = failure ? 'Not saved' : `${stuck} not saved`;
  return (
    <p className={clsx(styles.status, isTroubled && styles.troubled)} role="status">
      {isSaving ? <Spinner /> : isTroubled ? <CircleAlert aria-hidden /> : <Check aria-hidden />}
      {isSaving ? 'Saving' : isTroubled ? trouble : 'Saved'}
    </p>
  );
}
