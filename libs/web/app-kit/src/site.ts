import { defaultLanguageOf } from '@pavilion/contract';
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
}

const DEFAULT_ORDER = 50;
/** The landing page shows one product. */
const LEAD_SLOTS: SlotName[] = ['heroAside', 'landing'];

export function createSite(
  brand: Brand,
  libraries: readonly Feature<string>[],
  connection: Connection,
  language = defaultLanguageOf(brand),
  readFile = fetchJson,
): Site {
  const { i18n, applyTexts } = createI18n(brand, libraries, language, readFile);

  function gather<Entry extends { needsOwnServer?: true }, Merged>(
    entriesOf: (feature: Feature<string>) => Entry[] | undefined,
    merge: (entry: Entry, featureId: string, namespaces: string[]) => Merged,
  ): Merged[] {
    return libraries.flatMap((feature) =>
      (entriesOf(feature) ?? [])
        .filter((entry) => !(entry.needsOwnServer && connection.isProviderMode))
        .map((entry) => merge(entry, feature.id, featureNamespaces(feature))),
    );
  }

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
    namespaces: libraries.flatMap(featureNamespaces),
    routes: gather(
      ({ routes }) => routes,
      (route, id, namespaces) => ({
        ...route,
        title: labelKey(id, route.title),
        View: viewWithTexts(route.load, namespaces),
      }),
    ),
    menu: gather(
      ({ menu }) => menu,
      (item, id) => ({ ...item, label: labelKey(id, item.label) }),
    ).sort((a, b) => a.order - b.order),
    fillers: gather(
      ({ id, slots }) =>
        slots?.filter(({ slot }) => !LEAD_SLOTS.includes(slot) || id === (leadOf(brand) ?? id)),
      (filler, id, namespaces) => ({
        ...filler,
        View: filler.labelsOnly
          ? lazyView(filler.load)
          : viewWithTexts(filler.load, filler.lightTexts ? [lightNamespace(id)] : namespaces),
      }),
    ).sort((a, b) => rank(a) - rank(b)),
  };
}
