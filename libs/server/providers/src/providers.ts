import { HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import { amountToNumber } from '@pavilion/money';
import type { Erasure } from '@pavilion/ports';
import { serves } from './catalogue/games';
import { createHiddenGames } from './catalogue/restrictions';
import { dropRemovedProviders, syncIfDue } from './catalogue/sync';
import type { ProvidersContext } from './context';
import { providersErasure } from './erasure';
import { registerHub88Wallet } from './hub88/wallet-routes';
import { pruneLaunches } from './launches';
import { hub88From, type ProviderSettings } from './settings';
import { registerSiteRoutes } from './site-routes';
import { closeSilentRounds, isClosed, openStakes, roundsOf } from './wallet/rounds';
import { createVisitNotes, type NoteVisit } from './whereabouts';

export interface Providers {
  readonly pageOrigins: { 'frame-src': string[] };
  readonly personalData: Record<string, (playerId: number) => Promise<unknown>>;
  readonly erasure: Erasure;
  readonly openStakes: typeof openStakes;
  readonly hiddenGames: ReturnType<typeof createHiddenGames>;
  readonly noteVisit: NoteVisit;
  registerRoutes(api: Api): void;
  start(): Promise<void>;
}

export function createProviders(
  parts: Omit<ProvidersContext, 'providers' | 'hosting'>,
  settings: ProviderSettings,
): Providers {
  const hub88 = hub88From(settings);
  if (hub88 && !parts.brands.all().some((brand) => serves(hub88, brand))) {
    // No refusal, since the studio may yet add one, or have just switched the feature off.
    parts.platform.log.warn(
      `Hub88 has no brand to serve: it needs a ${hub88.moneyMode}-money brand with the providers feature. HUB88_PLAY_CURRENCY chooses play money.`,
    );
  }
  const providers = hub88 ? [hub88] : [];
  const { PROVIDER_SPORTSBOOKS: sportsbooks = [], PROVIDER_GAMES_LOBBY: gamesLobby } = settings;
  const context: ProvidersContext = { ...parts, providers, hosting: { sportsbooks, gamesLobby } };
  const { database, clock, jobs } = parts.platform;

  async function upkeep(): Promise<void> {
    for (const provider of providers) await syncIfDue(context, provider);
    await closeSilentRounds(context);
    await pruneLaunches(database.db, clock.date());
  }

  return {
    erasure: providersErasure,
    openStakes,
    hiddenGames: createHiddenGames(context),
    noteVisit: createVisitNotes(context),
    pageOrigins: { 'frame-src': providers.flatMap(({ frameOrigins }) => frameOrigins) },
    personalData: {
      providerRounds: async (playerId) =>
        (await roundsOf(database.db).where('player_id', '=', playerId).orderBy('id').execute()).map(
          (round) => ({
            roundId: Number(round.id),
            game: round.name,
            stake: amountToNumber(round.stake),
            payout: amountToNumber(round.payout),
            isClosed: isClosed(round),
            openedAt: round.opened_at.toISOString(),
          }),
        ),
    },
    registerRoutes(api) {
      registerSiteRoutes(context, api);
      registerHub88Wallet(context, api, hub88);
    },
    async start() {
      await dropRemovedProviders(context);
      // Not awaited: a provider that is down must not hold up the start.
      if (hub88) jobs.after('providers', 0, upkeep);
      if (hub88) parts.brands.onPublish(() => jobs.after('providers', 0, () => syncIfDue(context, hub88)));
      jobs.every('providers', hub88 ? MINUTE_MS : HOUR_MS, upkeep);
    },
  };
}
