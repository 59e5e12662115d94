import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { PathGiving, RouteName } from './route-types';

export const MENU_GROUPS = ['Overview', 'Queues', 'Players', 'Trading', 'Settings'] as const;

export type Loader<Props> = () => Promise<ComponentType<Props>>;

interface ConsolePage {
  /** Under /backoffice, with `:name` for a parameter. */
  path: string;
  title: string;
  /** The page is for staff who may call this route. */
  needs: RouteName;
  load: Loader<object>;
  menu?: {
    group: (typeof MENU_GROUPS)[number];
    icon: LucideIcon;
    order: number;
    /** A route that counts what is waiting, and takes `brandId`. */
    count?: PathGiving<{ count: number }>;
  };
}

export interface PlayerPanelProps {
  player: { id: number; brandId: string; username: string; currency: string };
}

/** A tab on a player's page. */
interface PlayerPanel {
  id: string;
  title: string;
  order: number;
  needs: RouteName;
  load: Loader<PlayerPanelProps>;
}

export interface Area {
  pages?: readonly ConsolePage[];
  playerPanels?: readonly PlayerPanel[];
}

/** Export it as `area` from `areas/NAME/index.ts`, and the console finds it. */
export const defineArea = (area: Area): Area => area;
