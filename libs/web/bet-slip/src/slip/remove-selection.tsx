import { IconButton } from '@pavilion/ui-kit';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';

export function RemoveSelection({ name, onRemove }: { name: string; onRemove(): void }): ReactNode {
  const t = useTexts();
  return <IconButton size="sm" label={t('slip.remove', { name })} icon={<X />} onClick={onRemove} />;
}
