import { z } from 'zod';

export const walletSchema = z.object({
  /** cash − exposure: what can be staked or withdrawn. */
  balance: z.number(),
  cash: z.number(),
  coins: z.number(),
  sports: z.number(),
  wicket: z.number(),
});
export type Wallet = z.infer<typeof walletSchema>;

export const walletStateSchema = walletSchema.extend({
  exposureAmount: z.number(),
  /** Rises with every change, so that a late message can be told from a new one. */
  version: z.number(),
});
export type WalletState = z.infer<typeof walletStateSchema>;
