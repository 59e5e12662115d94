import type { ChannelMessage } from './channel-shapes';
import type { ErrorBody } from './errors';
import type { Toast } from './toast-shapes';
import type { WalletState } from './wallet-shapes';

export type Acknowledgement<Data> =
  { status: 'success'; data: Data } | ({ status: 'failed' } & Partial<ErrorBody>);

/** The `data` of a `connect_error` for a token that is missing, ended or of another brand. */
export interface SessionErrorData {
  type: 'SessionError';
  message: string;
}

/** The `auth` of a connection to the prices namespace. */
export interface PricesAuth {
  /** It also takes `market_deltas`. */
  gathers?: boolean;
  /** A guest's brings the guests' prices. Any player's opens the channels that are for players. */
  token?: string;
}

/** What the server sends on the player's socket, by event name. A domain adds its own in its `events.ts`. */
export interface PlayerPushes {
  update_balance: { status: 'success' } & WalletState;
  'sub:notification_toast': Toast;
  session_refresh: Record<string, never>;
  /** A session of the player's began or ended. */
  devices_changed: Record<string, never>;
  /** The player read notifications, perhaps in another tab or on another device. */
  notifications_read: Record<string, never>;
}

/** The same, on the prices namespace. */
export interface VisitorPushes {
  /** The brand's status, banners or announcements changed: fetch them again. */
  brand_changed: Record<string, never>;
  /** To those who sent `join` for its channel, until they send `leave`. */
  channel_message: ChannelMessage;
}
