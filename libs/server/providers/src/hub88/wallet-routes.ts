import { providersRoutes } from '@pavilion/contract/providers/schemas';
import type { Api, RouteContext } from '@pavilion/http';
import { jsonOf } from '@pavilion/outbound';
import type { z } from 'zod';
import type { ProvidersContext } from '../context';
import type { MoneyCall, WalletAnswer } from '../wallet/calls';
import { createProviderWallet, type ProviderWallet } from '../wallet/wallet';
import type { Hub88 } from './hub88';
import { isSignedBy, SIGNATURE_HEADER } from './signature';
import {
  balanceRequest,
  betRequest,
  infoRequest,
  requestIdOf,
  rollbackRequest,
  winRequest,
} from './wallet-requests';

type Reply = { status: string } & Record<string, unknown>;
type Call = Pick<RouteContext<typeof providersRoutes.hub88Bet>, 'rawBody' | 'request'>;

const replyOf = ({ outcome, wallet }: WalletAnswer): Reply => ({
  status: outcome === 'OK' ? 'RS_OK' : `RS_ERROR_${outcome}`,
  ...(wallet && { ...wallet, balance: Number(wallet.balance) }),
});

/** A field that is missing is a matter of syntax, and one that holds the wrong thing a matter of types. */
function refusalOf(json: unknown, { issues }: z.ZodError): Reply {
  const isMissing = issues.some(
    ({ path: [field] }) => !field || (json as Record<PropertyKey, unknown>)[field] === undefined,
  );
  return { status: isMissing ? 'RS_ERROR_WRONG_SYNTAX' : 'RS_ERROR_WRONG_TYPES' };
}

/** Every answer is HTTP 200 with a `status`. With no Hub88 account there is no key, so no signature is right. */
export function registerHub88Wallet(context: ProvidersContext, api: Api, hub88: Hub88 | null): void {
  const account = hub88 && { key: hub88.publicKey, wallet: createProviderWallet(context, hub88) };

  const signed =
    <Request>(
      schema: z.ZodType<Request>,
      handle: (wallet: ProviderWallet, request: Request) => Promise<Reply>,
    ) =>
    async ({ rawBody, request }: Call): Promise<Reply> => {
      const json = jsonOf(rawBody);
      const echo = { request_uuid: requestIdOf(json) };
      if (!account || !isSignedBy(account.key, rawBody, request.headers[SIGNATURE_HEADER]))
        return { ...echo, status: 'RS_ERROR_INVALID_SIGNATURE' };
      const parsed = schema.safeParse(json);
      if (!parsed.success) return { ...echo, ...refusalOf(json, parsed.error) };
      try {
        const user = infoRequest.safeParse(json).data?.user;
        return { ...echo, user, ...(await handle(account.wallet, parsed.data)) };
      } catch (error) {
        context.platform.log.error({ err: error, ...echo }, "a provider's wallet call failed");
        return { ...echo, status: 'RS_ERROR_UNKNOWN' };
      }
    };

  const info = signed(infoRequest, async (wallet, { user }) => {
    const brandId = await wallet.brandOf(user);
    return brandId ? { status: 'RS_OK', sub_partner_id: brandId } : { status: 'RS_ERROR_UNKNOWN' };
  });
  const balance = signed(balanceRequest, async (wallet, caller) => replyOf(await wallet.balance(caller)));
  const move = async (wallet: ProviderWallet, call: MoneyCall): Promise<Reply> =>
    replyOf(await wallet.move(call));

  api.route(providersRoutes.hub88UserInfo, info);
  api.route(providersRoutes.hub88Balance, balance);
  api.route(providersRoutes.hub88Bet, signed(betRequest, move));
  api.route(providersRoutes.hub88Win, signed(winRequest, move));
  api.route(providersRoutes.hub88Rollback, signed(rollbackRequest, move));
}
