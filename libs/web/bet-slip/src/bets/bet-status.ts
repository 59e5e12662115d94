import type { BadgeTone } from '@pavilion/ui-kit';
import { useTexts } from '../use-texts';

export const STATUS_TONES = new Map<string, BadgeTone>([
  ['pending', 'info'],
  ['open', 'info'],
  ['unmatched', 'warning'],
  ['partially_matched', 'warning'],
  ['matched', 'positive'],
  ['accepted', 'positive'],
  ['cancelled', 'neutral'],
  ['lapsed', 'warning'],
  ['won', 'positive'],
  ['lost', 'negative'],
  ['void', 'neutral'],
]);

/** Another provider may have statuses of its own, which are shown as they come. */
export function useStatusText(): (status: string) => string {
  const t = useTexts();
  return (status) => (STATUS_TONES.has(status) ? t(`status.${status}`) : status);
}
