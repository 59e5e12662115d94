import { useEffect, useReducer } from 'react';
import { PANEL_ID } from './messages';
import { writeSettings, type Settings } from './settings';

/** Storybook's present address, with these settings and this panel open. */
export function useShareLink(brandId: string, settings: Settings): string {
  // Choosing another story changes that address and tells this frame nothing, but the focus has to come back.
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const link = new URL(parent.location.href);
  const others = (link.searchParams.get('globals') ?? '')
    .split(';')
    .filter((pair) => !/^(brand:|playground:|$)/.test(pair));
  const ours = Object.entries({ brand: brandId, playground: writeSettings(settings) }).filter(
    ([, value]) => value,
  );
  link.searchParams.set('globals', [...others, ...ours.map((pair) => pair.join(':'))].join(';'));
  link.searchParams.set('addonPanel', PANEL_ID);
  return link.href.replace(/%(2F|3A|3B)/g, (escape) => decodeURIComponent(escape));
}
