import { SiteContext, type Brand } from '@pavilion/app-kit';
import { themeCss, type BrandTheme } from '@pavilion/theme';
import { useContext, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { brands } from '../brands';
import { LOADED_ID, loadedBrand } from './loaded-brand';
import { readSettings } from './settings';

const STYLE_ID = 'brand-themes';
const style = document.head.appendChild(Object.assign(document.createElement('style'), { id: STYLE_ID }));

let changes: Partial<BrandTheme> = {};
let latest: { text: string; shown: Promise<void> } | undefined;
const listeners = new Set<() => void>();

export const playedTheme = (brand: Brand, played: Partial<BrandTheme>): BrandTheme =>
  JSON.parse(JSON.stringify({ ...brand.theme, ...played }));

async function show(text: string): Promise<void> {
  const settings = await readSettings(text);
  const loaded = settings.loaded ? await loadedBrand(settings.loaded) : undefined;
  if (latest?.text !== text) return;
  changes = settings.changes;
  if (brands.at(-1)?.id === LOADED_ID) brands.pop();
  if (loaded) brands.push(loaded.brand);
  // Any element with `data-brand` and `data-theme` wears that brand.
  style.textContent = brands
    .map((brand) => themeCss(playedTheme(brand, changes), `[data-brand='${brand.id}']`))
    .join('\n');
  style.dataset.settings = text;
  listeners.forEach((listener) => listener());
}

function showOnce(text: string): Promise<void> {
  if (latest?.text !== text) latest = { text, shown: show(text) };
  return latest.shown;
}

/** A story in a frame of another's page follows that page, since a new address would reload it. */
const outerStyle = frameElement?.ownerDocument.getElementById(STYLE_ID);
if (outerStyle) new MutationObserver(() => void play('')).observe(outerStyle, { attributes: true });

/** Dresses every brand in the playground's settings. Only the stylesheet changes, so a story keeps its state. */
export const play = (text: unknown): Promise<void> =>
  showOnce(outerStyle?.dataset.settings ?? String(text ?? ''));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Lets a page that prints the brand's values follow too. */
export function PlayedBrand({ children }: { children: ReactNode }): ReactNode {
  const site = useContext(SiteContext);
  const played = useSyncExternalStore(subscribe, () => changes);
  const dressed = useMemo(
    () =>
      site && Object.keys(played).length > 0
        ? { ...site, brand: { ...site.brand, theme: playedTheme(site.brand, played) } }
        : site,
    [site, played],
  );
  return <SiteContext value={dressed}>{children}</SiteContext>;
}
