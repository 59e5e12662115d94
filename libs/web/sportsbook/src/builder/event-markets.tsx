import type { BookEvent } from '@pavilion/contract/sportsbook';
import { Segmented } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Markets } from '../prices/markets';
import { BuilderBar } from './builder-bar';
import { useDraft } from './use-draft';

/** All of an event's markets, to bet on one by one or, where it has a builder, together. */
export function EventMarkets({ event, isStale }: { event: BookEvent; isStale: boolean }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const draft = useDraft(event);
  const { isBuilding, parts, hasLostPart } = draft;
  return (
    <>
      {event.hasBuilder && (
        <Segmented
          block
          label={t('builder.mode')}
          value={isBuilding ? 'builder' : 'markets'}
          options={[
            { value: 'markets', label: t('builder.markets') },
            { value: 'builder', label: t('market.builder') },
          ]}
          onChange={(mode) => draft.setBuilding(mode === 'builder')}
        />
      )}
      <Markets
        event={event.name}
        markets={event.markets}
        isStale={isStale}
        draft={isBuilding ? draft : undefined}
      />
      {isBuilding && (parts.length > 0 || hasLostPart) && (
        <BuilderBar event={event} draft={draft} isStale={isStale} />
      )}
    </>
  );
}
