import { phoneCountriesFor, readPhone } from '@pavilion/contract/accounts';
import { accountRoutes } from '@pavilion/contract/accounts/schemas';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { clientOf } from '../client';
import type { Context } from '../context';
import { logInAsGuest } from '../demo';
import { FREE_CALLS_FROM_ADDRESS } from '../limits';
import { logIn } from '../login';
import { resetPassword, resetStatus, sendResetCode } from '../password-change';
import { rememberBrowser } from '../passwords';
import { numberStatus, register, sendRegistrationCode, verifyNumber } from '../registration';
import { requirePhone } from '../rules';
import { endSessions } from '../sessions';
import { claimOf, withChallengeCookie } from './claims';

export function registerAuthRoutes(api: Api, context: Context): void {
  api.route(accountRoutes.login, async ({ brand, request, reply, body }) => {
    const signedIn = await logIn(context, brand, clientOf(request), body);
    await rememberBrowser(context, reply, signedIn.user.id);
    return signedIn;
  });
  api.route(accountRoutes.demoLogin, ({ brand, request }) => logInAsGuest(context, brand, clientOf(request)));
  api.route(accountRoutes.signOut, async ({ player: { playerId, sessionId } }) => {
    await context.database.transaction((tx) => endSessions(context, tx, { playerId, only: sessionId }));
    return { signedOut: true as const };
  });

  api.route(accountRoutes.sendOtp, async (call) => {
    const { brand, body, reply } = call;
    const phone = requirePhone(brand, body.mobile, body.country_code);
    const sent = await sendRegistrationCode(context, claimOf('register', call), phone);
    return withChallengeCookie('register', reply, sent);
  });
  api.route(accountRoutes.verifyMobile, async (call) => {
    const { mobile, country_code, otp } = call.body;
    const phone = requirePhone(call.brand, mobile, country_code);
    await verifyNumber(context, claimOf('register', call), phone, otp);
    return { verified: true as const };
  });
  api.route(accountRoutes.register, async (call) => {
    const signedIn = await register(context, claimOf('register', call), call.body);
    await rememberBrowser(context, call.reply, signedIn.user.id);
    return signedIn;
  });
  api.route(accountRoutes.numberStatus, async (call) => {
    const phone = requirePhone(call.brand, call.body.mobile, call.body.country_code);
    return { status: await numberStatus(context, claimOf('register', call), phone) };
  });

  api.route(accountRoutes.forgotPassword, async (call) => {
    const { brand, body, reply } = call;
    const phoneCountries = phoneCountriesFor('reset', brand);
    const { problem } = readPhone(body.phone, body.countryCode, phoneCountries);
    if (problem === 'PHONE_INVALID') throw new AppError('PHONE_EMPTY');
    const phone = requirePhone({ ...brand, phoneCountries }, body.phone, body.countryCode);
    const sent = await sendResetCode(context, claimOf('reset', call), phone);
    return withChallengeCookie('reset', reply, sent);
  });
  api.route(accountRoutes.resetPassword, async (call) => {
    const player = await resetPassword(context, claimOf('reset', call), call.body.otp, call.body.password);
    await rememberBrowser(context, call.reply, player.id);
    // The player may have forgotten it too.
    return { username: player.username };
  });
  api.route(accountRoutes.resetStatus, async (call) => ({
    username: await resetStatus(context, claimOf('reset', call)),
  }));

  api.route(accountRoutes.pageVisit, async ({ brand, body, request }) => {
    const { network, userAgent } = clientOf(request);
    await context.rateLimiter.hit(`visit:${network}`, FREE_CALLS_FROM_ADDRESS);
    const visit = { brand, code: body?.agent_code ?? '', source: body?.source || null };
    // A visitor is a network and a browser.
    return { counted: await context.referrals.countVisit(`${network}:${userAgent}`, visit) };
  });
  api.route(accountRoutes.ipLookup, async ({ request }) => ({ ip: clientOf(request).address }));
}
