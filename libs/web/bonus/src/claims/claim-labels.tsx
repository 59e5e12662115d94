import { useFormat } from '@pavilion/app-kit';
import { Badge, type BadgeTone } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Claim } from '../other-providers';

const TONES: Record<string, BadgeTone> = { active: 'accent', completed: 'positive', reversed: 'warning' };

export function StatusBadge({ claim: { status } }: { claim: Claim }): ReactElement {
  const { t } = useTranslation('bonus');
  return <Badge tone={TONES[status]}>{t(`status.${status}`, { defaultValue: status })}</Badge>;
}

/** The fields that every provider sends, in words. */
export function useClaimText(): (claim: Claim) => Record<'type' | 'parts' | 'expires' | 'activated', string> {
  const { t } = useTranslation('bonus');
  const format = useFormat();
  return ({ type, parts, partsReleased, expires, activated }) => ({
    type: t(`types.${type}`, { defaultValue: type }),
    parts: partsReleased === undefined ? String(parts) : t('claim.partsOf', { done: partsReleased, parts }),
    expires: Number.isNaN(Date.parse(expires)) ? t('terms.none') : format.dateTime(expires),
    activated: t(activated ? 'claim.yes' : 'claim.no'),
  });
}
