import { defaultLanguageOf, FEATURE_IDS, type FeatureId } from '@pavilion/contract';
import type { Brand } from './brand';
import type { Connection } from './connection';
import type { Feature, FeatureRoute, LoadView, MenuItem, SlotFiller, SlotName } from './feature';
import { createI18n, labelKey, lightNamespace, featureNamespaces, type SiteTexts } from './i18n';
import { type LazyView, lazyView } from './lazy-view';
import { leadOf } from './lead';
import { fetchJson, type ReadFile } from './own-texts';

export type SiteRoute = FeatureRoute & { View: LazyView };
export type SiteFiller = SlotFiller & { View: LazyView };
export type SiteMenuItem = MenuItem;

/** A brand's features, merged. Titles and labels are whole i18next keys here. */
export interface Site extends SiteTexts {
  brand: Brand;
  connection: Connection;
  readFile: ReadFile;
  namespaces: string[];
  routes: SiteRoute[];
  menu: SiteMenuItem[];
  fillers: SiteFiller[];
  /** The site for a changed definition, with the same texts and views, so that nothing on screen starts again. */
  withBrand(brand: Brand): Site;
}

const DEFAULT_ORDER = 50;
/** The landing page shows one product. */
const LEAD_SLOTS: SlotName[] = ['heroAside', 'landing'];

export function createSite(
  firstBrand: Brand,
  libraries: readonly Feature<string>[],
  connection: Connection,
  language = defaultLanguageOf(firstBrand),
  readFile = fetchJson,
): Site {
  const { i18n, applyTexts } = createI18n(firstBrand, libraries, language, readFile);

  const viewWithTexts = (load: LoadView, namespaces: string[]): LazyView =>
    lazyView(async () => {
      const [View] = await Promise.all([load(), i18n.loadNamespaces(namespaces)]);
      // i18next swallows a failed fetch, and the view would show its keys.
      const missing = namespaces.find(
        (name) => !i18n.languages.some((each) => i18n.hasResourceBundle(each, name)),
      );
      if (!missing) return View;
      throw new Error(`The texts of ${missing} could not be loaded.`);
    });

  const usable = <Entry extends { needsOwnServer?: true }>(entries: Entry[] = []): Entry[] =>
    entries.filter((entry) => !(entry.needsOwnServer && connection.isProviderMode));

  const parts = libraries.map((library) => {
    const { id } = library;
    const namespaces = featureNamespaces(library);
    return {
      id: id as FeatureId,
      namespaces,
      routes: usable(library.routes).map((route) => ({
        ...route,
        title: labelKey(id, route.title),
        View: viewWithTexts(route.load, namespaces),
      })),
      menu: usable(library.menu).map((item) => ({ ...item, label: labelKey(id, item.label) })),
      fillers: usable(library.slots).map((filler) => ({
        ...filler,
        View: filler.labelsOnly
          ? lazyView(filler.load)
          : viewWithTexts(filler.load, filler.lightTexts ? [lightNamespace(id)] : namespaces),
      })),
    };
  });

  function withBrand(brand: Brand): Site {
    // The studio's site holds every feature's manifest.
    const own = parts.filter(({ id }) => brand.features.includes(id) || !FEATURE_IDS.includes(id));
    function rank({ slot, id, order = DEFAULT_ORDER }: SlotFiller): number {
      const chosen = slot === 'home' ? brand.homeOrder.indexOf(id) : -1;
      return chosen < 0 ? order : chosen - brand.homeOrder.length;
    }
    return {
      brand,
      connection,
      i18n,
      applyTexts,
      readFile,
      withBrand,
      namespaces: own.flatMap(({ namespaces }) => namespaces),
      routes: own.flatMap(({ routes }) => routes),
      menu: own.flatMap(({ menu }) => menu).sort((a, b) => a.order - b.order),
      fillers: own
        .flatMap(({ id, fillers }) =>
          fillers.filter(({ slot }) => !LEAD_SLOTS.includes(slot) || id === (leadOf(brand) ?? id)),
        )
        .sort((a, b) => rank(a) - rank(b)),
    };
  }
  return withBrand(firstBrand);
}
