import type { IncomingHttpHeaders } from 'node:http';
import type { Amount } from '@pavilion/money';

interface NewOrder {
  /** Ours: 32 letters and digits. */
  readonly reference: string;
  readonly amount: Amount;
  readonly description: string;
  readonly returnUrl: string;
  readonly expiresAt: Date;
  /** Whether the page will open in a phone's or a tablet's browser. */
  readonly isMobile: boolean;
}

export interface OpenedOrder {
  readonly providerId: string;
  readonly url: string;
}

export interface OrderState {
  readonly reference: string;
  readonly providerId: string;
  readonly status: 'open' | 'paid' | 'closed';
  /** Null if it is finer than an Amount. */
  readonly amount: Amount | null;
  readonly currency: string;
}

/** A payment page on another site: create an order, send the player there, credit on a signed webhook. */
export interface CheckoutProvider {
  readonly name: string;
  readonly currency: string;
  /** False for a stand-in, which a play-money brand may use. */
  readonly takesRealFunds: boolean;
  /** What the provider must be answered for it to stop repeating a webhook. */
  readonly acknowledgement: Record<string, unknown>;
  createOrder(order: NewOrder): Promise<OpenedOrder>;
  queryOrder(reference: string): Promise<OrderState>;
  /** Throws WEBHOOK_REFUSED unless the provider signed these bytes. Null for news of anything but an order. */
  readWebhook(headers: IncomingHttpHeaders, body: Buffer): Promise<OrderState | null>;
}
