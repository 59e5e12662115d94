import type { KeyObject } from 'node:crypto';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import type { GameProvider } from '../provider';
import { PLATFORMS, readGameList } from './game-list';
import { postSigned } from './signature';

export const HUB88 = 'hub88';
export const GAMES_API = '/operator/generic/v2/game';

const LIST_BOUNDS = { timeoutMs: 30_000, maxBytes: 64 * 2 ** 20 };
const LAUNCH_TIMEOUT_MS = 6000;

export interface Hub88Options extends Pick<GameProvider, 'frameOrigins' | 'imageOrigins'> {
  readonly url: string;
  readonly operatorId: number;
  readonly privateKey: KeyObject;
  /** Hub88's own, for its wallet calls. */
  readonly publicKey: KeyObject;
  /** Set for a test account: it then serves play-money brands, and is told this currency. */
  readonly playCurrency?: string;
  readonly launchTimeoutMs?: number;
}

export type Hub88 = GameProvider & Pick<Hub88Options, 'publicKey'>;

const launchReply = z.object({ url: z.string().max(8000) });

export function createHub88(options: Hub88Options): Hub88 {
  const { url, operatorId, privateKey, publicKey, playCurrency, frameOrigins, imageOrigins } = options;
  const launchCall = {
    timeoutMs: options.launchTimeoutMs ?? LAUNCH_TIMEOUT_MS,
    maxBytes: 2 ** 20,
    // A player is waiting, so there is one more try and no pause.
    repeat: { tries: 2, pauseMs: 0 },
  };

  return {
    id: HUB88,
    moneyMode: playCurrency ? 'play' : 'real',
    account: `${url} ${operatorId}`,
    publicKey,
    frameOrigins,
    imageOrigins,
    currencyFor: (currency) => playCurrency ?? currency,

    async listGames() {
      const request = { operator_id: operatorId };
      const { status, json } = await postSigned(`${url}${GAMES_API}/list`, request, privateKey, LIST_BOUNDS);
      if (status !== 200) throw new Error(`status ${status}`);
      return readGameList(json);
    },

    async launch(launch) {
      const request = {
        operator_id: operatorId,
        sub_partner_id: launch.brandId,
        game_code: launch.code,
        user: launch.user,
        token: launch.token,
        currency: launch.currency,
        country: launch.country ?? 'XX',
        lang: launch.language.replace(/-.*/, ''),
        platform: PLATFORMS[launch.device],
        ip: launch.ip,
        lobby_url: launch.lobbyUrl,
      };
      const { status, json } = await postSigned(`${url}${GAMES_API}/url`, request, privateKey, launchCall);
      if (status === 403) throw new AppError('PROVIDER_REFUSED');
      const reply = launchReply.safeParse(json);
      if (status !== 200 || !reply.success) throw new Error(`status ${status}, and no address`);
      return reply.data.url;
    },
  };
}
