import { HOUR_MS } from '@pavilion/contract';
import type { Api } from '@pavilion/http';
import type {
  Erasure,
  Guard,
  Platform,
  PlayerAccounts,
  PlayerSessions,
  TimelineSource,
} from '@pavilion/ports';
import { UsageError } from '@pavilion/runtime';
import { createAccounts } from './accounts';
import { cleanUp } from './clean-up';
import type { Context } from './context';
import { createErasure } from './erasure';
import { removeEndedGuests } from './guests';
import { accountTimeline } from './history';
import { idleIn, markActive } from './idle';
import type { PersonalDataSources } from './profile';
import { createGuard } from './restrictions';
import { registerAuthRoutes } from './routes/auth-routes';
import { registerProfileRoutes } from './routes/profile-routes';
import { createSessionFinder } from './session-finder';
import { authenticate } from './sessions';

interface IdentityOptions extends Omit<Context, keyof Platform | 'findSession' | 'smsHealth'> {
  platform: Platform;
  personalData?: PersonalDataSources;
}

export interface Identity {
  sessions: PlayerSessions;
  accounts: PlayerAccounts;
  /** Holds players to their blocks and restrictions. */
  guard: Guard;
  erasure: Erasure;
  timeline: TimelineSource[];
  registerRoutes(api: Api): void;
  start(): void;
}

export function createIdentity({ platform, personalData = {}, ...ports }: IdentityOptions): Identity {
  const context: Context = {
    ...platform,
    ...ports,
    findSession: createSessionFinder(platform.database),
    smsHealth: { isFailing: false },
  };
  const { sms, brands } = context;
  return {
    sessions: {
      authenticate: (token, brandId, isActivity) => authenticate(context, token, brandId, isActivity),
      markActive: (sessionId) => markActive(context, sessionId),
      idleIn: (session) => idleIn(context, session),
    },
    accounts: createAccounts(context),
    guard: createGuard(context),
    erasure: createErasure(context),
    timeline: accountTimeline(context),
    registerRoutes(api) {
      registerAuthRoutes(api, context);
      registerProfileRoutes(api, context, personalData);
    },
    start() {
      // Whoever can read the terminal could reset any password.
      const exposed =
        sms.delivery === 'terminal' && brands.served().find(({ moneyMode }) => moneyMode === 'real');
      if (exposed)
        throw new UsageError(
          `The real-money brand ${exposed.id} needs an SMS provider: set the TWILIO_ settings.`,
        );
      platform.jobs.every('identity clean-up', HOUR_MS, async () => {
        await cleanUp(context);
        await removeEndedGuests(context);
      });
    },
  };
}
