import type { FeatureId, Focus, Language, Layout } from '@pavilion/contract';
import type { SessionState } from '@pavilion/session';
import type { ResourceKey } from 'i18next';
import type { ComponentType, FunctionComponent } from 'react';

export type Translations = Record<Language, () => Promise<{ default: ResourceKey }>>;

export type LoadView = () => Promise<ComponentType>;

export interface Entry {
  /** Left out when the site runs against another provider, which lacks the routes behind it. */
  needsOwnServer?: true;
  /** Left out on a brand that leads with anything else. */
  focuses?: Focus[];
}

/** `public` is for visitors only, `protected` for players only, and `common` for both. */
export type RouteAccess = 'public' | 'protected' | 'common';

export type Audience = 'visitor' | 'player';

export interface FeatureRoute<Label extends string = string> extends Entry {
  /** As react-router writes it: `/exchange/:gameId`. */
  path: string;
  access: RouteAccess;
  title: Label;
  /** `betting` has the left rail and the right dock. `landing` shows the landing page behind the view. */
  layout?: 'page' | 'betting' | 'landing';
  load: LoadView;
}

/** `main` is the top bar, `bottom` the phone's navigation, `account` the player's menu. */
export type MenuArea = 'main' | 'bottom' | 'account' | 'footerHelp' | 'footerLegal';

export interface MenuItem<Label extends string = string> extends Entry {
  areas: MenuArea[];
  to: string;
  label: Label;
  icon?: ComponentType<{ size?: number; 'aria-hidden'?: boolean }>;
  /** Lower comes first, after those in the brand's `menuOrder`. */
  order: number;
  audience?: Audience;
}

export type SlotName =
  /** Beside the landing page's main button. */
  | 'heroActions'
  /** Beside the landing page's headline. */
  | 'heroAside'
  | 'landing'
  | 'home'
  /** Beside the home page: the one that the brand's `sideRail` names. */
  | 'homeRail'
  | 'leftRail'
  | 'rightDock'
  /** A sports product's entries on the one slip. Its id names the product. */
  | 'slipPart'
  /** Its rows in a list of the player's bets, and its buttons over one. */
  | 'betRows'
  | 'betsActions'
  | 'headerActions'
  /** Sections of the page of that name. */
  | 'profile'
  | 'cashier'
  | 'fairPlay'
  | 'responsibleGame'
  /** What a provider's route shows when no provider is configured. */
  | 'ownSportsbook'
  | 'ownGames'
  /** Panels and sheets, on every page. */
  | 'overlays';

export interface SlotFiller extends Entry {
  slot: SlotName;
  /** A brand's `homeOrder`, `homeHidden` and `sideRail` name it by this. */
  id: string;
  order?: number;
  audience?: Audience;
  /** Neither shown nor fetched until this is true. */
  when?: (state: SessionState, layout: Layout) => boolean;
  /** It uses only the manifest's labels, so the feature's other texts are not fetched with it. */
  labelsOnly?: true;
  /** It uses only the labels and the feature's `lightTranslations`. */
  lightTexts?: true;
  /** Its props, if it has any, are a matter between it and the slot's owner. */
  load: () => Promise<ComponentType | FunctionComponent<never>>;
}

/** All that a site knows of a feature before anyone uses it. Everything else is behind a `load`. */
export interface Feature<Id extends string = FeatureId, Label extends string = string> {
  /** Also the name of its i18next namespace. */
  id: Id;
  /** The few texts that menus and page titles need before the feature is fetched. */
  labels?: Record<Language, Record<Label, string>>;
  translations: Translations;
  /** The few texts of its landing fillers, in the namespace `ID-light`. Its other views get these too. */
  lightTranslations?: Translations;
  routes?: FeatureRoute<NoInfer<Label>>[];
  menu?: MenuItem<NoInfer<Label>>[];
  slots?: SlotFiller[];
  /** The texts that a brand has put in place of the feature's templates, by page and language. The build reads them. */
  ownPages?: Partial<Record<string, Partial<Record<Language, () => Promise<{ default: unknown }>>>>>;
}

export const defineFeature = <Id extends string, Label extends string = never>(
  feature: Feature<Id, Label>,
): Feature<Id> => feature;
