import {
  defaultLanguageOf,
  FEATURE_IDS,
  type FeatureId,
  type Layout,
  layoutOf,
  placeIn,
} from '@pavilion/contract';
import type { Brand } from './brand';
import type { Connection } from './connection';
import type { Entry, Feature, FeatureRoute, LoadView, MenuItem, SlotFiller, SlotName } from './feature';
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
  layout: Layout;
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

/** What several features share, such as My Bets, each of them lists. The first stands for all. */
const once = <Item>(items: Item[], nameOf: (item: Item) => string): Item[] =>
  items.filter((item, at) => items.findIndex((each) => nameOf(each) === nameOf(item)) === at);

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

  const usable = <Given extends Entry>(entries: Given[] = []): Given[] =>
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
          ? lazyView(filler.load as LoadView)
          : viewWithTexts(filler.load as LoadView, filler.lightTexts ? [lightNamespace(id)] : namespaces),
      })),
    };
  });

  function withBrand(brand: Brand): Site {
    // The studio's site holds every feature's manifest.
    const own = parts.filter(({ id }) => brand.features.includes(id) || !FEATURE_IDS.includes(id));
    // Another provider serves none of the casino, so the home page cannot lead with it.
    const features = brand.features.filter((id) => id !== 'casino' || !connection.isProviderMode);
    const layout = layoutOf({ ...brand, features });
    const suits = ({ focuses }: Entry): boolean => focuses?.includes(layout.focus) ?? true;
    function isChosen({ slot, id }: SlotFiller, featureId: string): boolean {
      if (slot === 'home') return !layout.homeHidden.includes(id);
      if (slot === 'homeRail') return id === layout.sideRail;
      return !LEAD_SLOTS.includes(slot) || featureId === (leadOf(brand) ?? featureId);
    }
    const rank = ({ slot, id, order = DEFAULT_ORDER }: SlotFiller): number =>
      slot === 'home' ? placeIn(layout.homeOrder, id, order) : order;
    const place = ({ to, order }: MenuItem): number => placeIn(layout.menuOrder, to, order);
    return {
      brand,
      layout,
      connection,
      i18n,
      applyTexts,
      readFile,
      withBrand,
      namespaces: own.flatMap(({ namespaces }) => namespaces),
      routes: once(
        own.flatMap(({ routes }) => routes),
        ({ path }) => path,
      ),
      menu: once(
        own.flatMap(({ menu }) => menu.filter(suits)),
        ({ areas, to }) => `${areas} ${to}`,
      ).sort((a, b) => place(a) - place(b)),
      fillers: once(
        own.flatMap(({ id, fillers }) => fillers.filter((filler) => suits(filler) && isChosen(filler, id))),
        ({ slot, id }) => `${slot} ${id}`,
      ).sort((a, b) => rank(a) - rank(b)),
    };
  }
  return withBrand(firstBrand);
}
