import { accountRoutes } from '@pavilion/contract/accounts/schemas';
import { type Api, closeKey } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Context } from '../context';
import { changePassword } from '../password-change';
import { rememberBrowser } from '../passwords';
import { personalDataOf, type PersonalDataSources, profileOf, updatePreferences } from '../profile';
import { devicesOf, type Ending, endSessions } from '../sessions';
import { confirmTwoFactor, renewRecoveryCodes, startTwoFactor, stopTwoFactor } from '../two-factor';

export function registerProfileRoutes(api: Api, context: Context, sources: PersonalDataSources): void {
  const end = async (ending: Ending): Promise<{ endedSessions: number }> => ({
    endedSessions: await context.database.transaction((tx) => endSessions(context, tx, ending)),
  });

  api.route(accountRoutes.profile, ({ brand, player }) => profileOf(context, brand, player.playerId));
  api.route(accountRoutes.closeRequest, ({ player, body }) =>
    closeKey(context.database.db, { playerId: player.playerId, key: body.key }, context.clock.date()),
  );
  api.route(accountRoutes.personalData, ({ brand, player }) =>
    personalDataOf(context, brand, player, sources),
  );
  api.route(accountRoutes.updatePreferences, ({ brand, player, body }) =>
    updatePreferences(context, brand, player.playerId, body),
  );
  api.route(accountRoutes.updatePassword, async ({ brand, player, body, reply }) => {
    const endedSessions = await changePassword(context, brand, player, body);
    context.push.toPlayer(player.playerId, 'session_refresh', {});
    await rememberBrowser(context, reply, player.playerId);
    return { endedSessions };
  });

  api.route(accountRoutes.devices, ({ player }) => devicesOf(context, player));
  api.route(accountRoutes.signOutLater, async ({ brand, body }) => {
    const found = await context.findSession(body.tokenHash);
    if (found?.brandId === brand.id) await end({ playerId: found.playerId, only: found.sessionId });
    return { signedOut: true as const };
  });
  api.route(accountRoutes.signOutDevice, async ({ player, params }) => {
    const ended = await end({ playerId: player.playerId, only: params.id });
    if (ended.endedSessions === 0) throw new AppError('NOT_FOUND');
    return ended;
  });
  api.route(accountRoutes.signOutOtherDevices, ({ player }) =>
    end({ playerId: player.playerId, except: player.sessionId }),
  );

  api.route(accountRoutes.startTwoFactor, ({ brand, player, body }) =>
    startTwoFactor(context, brand, player, body.password),
  );
  api.route(accountRoutes.confirmTwoFactor, async ({ player, body }) => ({
    recoveryCodes: await confirmTwoFactor(context, player, body.code),
  }));
  api.route(accountRoutes.renewRecoveryCodes, async ({ player, body }) => ({
    recoveryCodes: await renewRecoveryCodes(context, player, body),
  }));
  api.route(accountRoutes.stopTwoFactor, async ({ player, body }) => {
    await stopTwoFactor(context, player, body);
    return { stopped: true as const };
  });
}
