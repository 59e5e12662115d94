import { type Brands, createBrands } from '@pavilion/brands';
import type { BrandDefinition } from '@pavilion/contract';
import { requireBrand } from '@pavilion/http';
import { createIdentity, type Identity, playerDirectory, type Sms } from '@pavilion/identity';
import { cashStatement, createLedger, type Ledger, ledgerErasure } from '@pavilion/ledger';
import { checksOf, type Installation } from '@pavilion/licensing';
import {
  createNotifications,
  type Notifications,
  notificationsErasure,
} from '@pavilion/notifications-service';
import type { Erasure, Guard, Platform, TimelineSource } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { AREAS } from './areas';
import type { Core, Service } from './areas/area';
import { allOf } from './guards';
import type { Settings } from './settings';

type AreaServices = { readonly [Name in keyof typeof AREAS]: ReturnType<(typeof AREAS)[Name]['wire']> };

/** The four that are named here stand under the areas, and give them their `Core`. */
export interface Services extends AreaServices {
  readonly ledger: Ledger;
  readonly brands: Brands;
  readonly identity: Identity;
  readonly notifications: Notifications;
  /** The areas' services again, for whatever goes through them all. */
  readonly areas: readonly Service[];
  /** Notices and the account go last, since the others may still notify the player or look them up. */
  readonly erasures: readonly Erasure[];
  readonly timeline: readonly TimelineSource[];
}

export interface ServiceOptions {
  readonly settings: Settings;
  readonly definitions: readonly BrandDefinition[];
  readonly sms: Sms;
  /** Awaited before a publish, which its rejection refuses. */
  readonly checkRenders?: (definition: BrandDefinition) => Promise<void>;
  /** A file of a brand app's build, for its export. */
  readonly readBuiltFile?: (brandId: string, address: string) => Promise<Buffer | undefined>;
  /** For tests that have no use for them: these get no routes, guard or timed work. */
  readonly idleAreas?: readonly string[];
}

export const installationOf = (settings: Settings, sms: Sms): Installation => ({
  ...settings,
  hasSmsProvider: sms.delivery === 'sms',
  hasEncryptionKey: settings.ENCRYPTION_KEY.length > 0,
});

/** Services never import one another. This is where each is given the ports of the others. */
export async function wireServices(
  platform: Platform,
  {
    settings,
    definitions,
    sms,
    checkRenders,
    readBuiltFile = async () => undefined,
    idleAreas = [],
  }: ServiceOptions,
): Promise<Services> {
  const { db } = platform.database;
  const ledger = createLedger(platform);
  const brands = await createBrands({
    platform,
    definitions,
    settings,
    checkRenders,
    readBuiltFile,
    checklistOf: (brand) => checksOf(brand, installationOf(settings, sms)),
    brandData: () =>
      Object.fromEntries(
        wired.flatMap(([name, { brandData }]: readonly [string, Service]) =>
          brandData ? [[name, brandData]] : [],
        ),
      ),
  });
  const notifications = createNotifications({ platform });
  const core: Core = {
    platform,
    ledger,
    brands: brands.directory,
    players: playerDirectory,
    guard: (...batch) => guard(...batch),
    notifier: notifications.notifier,
    async playerFor(staff, playerId) {
      const player = (await playerDirectory.byIds(db, [playerId])).get(playerId);
      if (!player) throw new AppError('NOT_FOUND');
      requireBrand(staff, player.brandId, playerId);
      return player;
    },
    async usernamesOf(playerIds) {
      const players = await playerDirectory.byIds(db, playerIds);
      return new Map([...players].map(([id, { username }]) => [id, username]));
    },
  };

  const wired = Object.entries(AREAS).map(
    ([name, area]) => [name, area.wire(core, settings, (): Services => services)] as const,
  );
  const byName = Object.fromEntries(wired) as AreaServices;
  const areas: Service[] = wired.flatMap(([name, service]) => (idleAreas.includes(name) ? [] : service));
  const identity = createIdentity({
    ...core,
    restrictions: byName.protection.restrictions,
    exclusions: byName.protection.exclusions,
    sms,
    brandTexts: brands.texts,
    referrals: byName.referral.desk,
    noteSignIn: byName.risk.noteSignIn,
    async forgetGuests(tx, playerIds) {
      for (const service of areas) await service.forgetGuests?.(tx, playerIds);
    },
    personalData: {
      statement: (playerId) => cashStatement(db, playerId),
      notifications: notifications.notificationsOf,
      ...Object.fromEntries(areas.flatMap(({ personalData = {} }) => Object.entries(personalData))),
    },
  });
  const guard: Guard = allOf([brands.guard, identity.guard, ...areas.flatMap((area) => area.guard ?? [])]);

  const erasures = [
    ...areas.flatMap((area) => area.erasure ?? []),
    ledgerErasure,
    notificationsErasure,
    identity.erasure,
  ];
  const timeline = [...identity.timeline, ...areas.flatMap((area) => area.timeline ?? [])];

  const services: Services = {
    ...byName,
    ledger,
    brands,
    identity,
    notifications,
    areas,
    erasures,
    timeline,
  };
  return services;
}
