import { notify } from '@pavilion/app-kit';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** A slot may be a button in the header or a closed panel, so its failure is told in a toast. */
export function PartError(): null {
  const message = useTranslation('shell').t('error.part');
  useEffect(() => notify({ kind: 'error', message }), [message]);
  return null;
}
