import { notify } from '@pavilion/app-kit';
import {
  type BookEvent,
  type BuilderPart,
  eventKeyOf,
  MAX_BUILDER_PARTS,
  selectionKeyOf,
} from '@pavilion/contract/sportsbook';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';

const PARAM = 'build';

export interface Draft {
  /** Prices join the builder, and not the slip. */
  readonly isBuilding: boolean;
  readonly parts: BuilderPart[];
  /** Some part is no longer offered, and was left out. */
  readonly hasLostPart: boolean;
  setBuilding(isBuilding: boolean): void;
  has(ids: Pick<BuilderPart, 'marketKey' | 'selectionId'>): boolean;
  /** A part takes the place of another from its market. */
  toggle: (part: BuilderPart) => void;
  clear: () => void;
}

/** The builder that is being put together. It is copied to the address, so it survives a reload and can be shared. */
export function useDraft({ eventKey, markets, hasBuilder }: BookEvent): Draft {
  const { t } = useTranslation('sportsbook');
  const [query, setQuery] = useSearchParams();
  // The address follows too slowly for two quick taps.
  const [saved, setSaved] = useState(query.get(PARAM));
  const keys = [...new Set(saved?.split(','))].filter((key) => eventKeyOf(key) === eventKey);
  const offered = markets.flatMap((market) =>
    market.selections.map((selection) => ({
      marketKey: market.marketKey,
      selectionId: selection.selectionId,
      market,
      selection,
    })),
  );
  const parts = keys
    .flatMap((key) => offered.find((part) => selectionKeyOf(part) === key) ?? [])
    .slice(0, MAX_BUILDER_PARTS);

  function save(next: BuilderPart[] | null): void {
    const changed = new URLSearchParams(query);
    if (next) changed.set(PARAM, next.map(selectionKeyOf).join());
    else changed.delete(PARAM);
    setSaved(changed.get(PARAM));
    setQuery(changed, { replace: true });
  }
  const has: Draft['has'] = (ids) => parts.some((part) => selectionKeyOf(part) === selectionKeyOf(ids));

  return {
    isBuilding: hasBuilder === true && saved !== null,
    parts,
    hasLostPart: parts.length < keys.length,
    has,
    setBuilding: (isBuilding) => save(isBuilding ? [] : null),
    clear: () => save([]),
    toggle(part) {
      const others = parts.filter(({ marketKey }) => marketKey !== part.marketKey);
      if (has(part)) save(others);
      else if (others.length < MAX_BUILDER_PARTS) save([...others, part]);
      else notify({ kind: 'warning', message: t('builder.full', { max: MAX_BUILDER_PARTS }) });
    },
  };
}
