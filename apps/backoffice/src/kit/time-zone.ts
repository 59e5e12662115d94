import { sharedTimeZone, timeZoneNamed } from '@pavilion/contract';
import { createContext, useContext } from 'react';
import { useBrandFilter, useStaff } from './staff';

const READERS_TIME_ZONE = timeZoneNamed(new Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC';

/** The brand of what a page is about, such as a player, whatever the top bar says. */
export const PageBrand = createContext<string | undefined>(undefined);

/** The zone of the brands in view, by which times are shown and days are chosen. Where they differ, the reader's. */
export function useTimeZone(): string {
  const [pageBrandId, chosenId] = [useContext(PageBrand), useBrandFilter()];
  const inView = useStaff().brands.filter(({ id }) => id === (pageBrandId ?? chosenId ?? id));
  return sharedTimeZone(
    inView.map(({ timeZone }) => timeZone),
    READERS_TIME_ZONE,
  );
}
