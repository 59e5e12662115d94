import type { BetsPage, BetsQuery } from '@pavilion/contract/betting';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { type Api, closeKey, staffKeyOf, staffRequestOf, type StaffSession } from '@pavilion/http';
import type { Ledger } from '@pavilion/ledger';
import type { Notifier, Platform, PlayerAccounts, PlayerFor } from '@pavilion/ports';
import { BET_COLUMNS, NOTE_COLUMNS } from './csv-columns';
import { clearanceFor } from '../approvals/clearance';
import { adjustCash, readAdjustment } from './adjust-cash';
import { addNote, notesOn } from './notes';

export interface PlayerDeskPorts {
  readonly identity: { readonly accounts: PlayerAccounts };
  readonly betting: {
    betsOf(playerId: number, query: BetsQuery): Promise<BetsPage>;
    cancelUnmatched(playerId: number): Promise<unknown>;
  };
}

interface PlayerDeskOptions {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly notifier: Notifier;
  readonly playerFor: PlayerFor;
  readonly others: () => PlayerDeskPorts;
}

type AboutPlayer = { staff: StaffSession; params: { id: number } };

const TWO_FACTOR_RESET = {
  status: 'warning',
  code: 'TWO_FACTOR_RESET',
  title: 'Two-factor sign-in is off',
  message:
    'Our staff turned off two-factor sign-in for your account. You can turn it on again in your profile.',
};

/** What staff do to one player. Finding and reading players is in the reports service. */
export function registerPlayerDesk(api: Api, options: PlayerDeskOptions): void {
  const { platform, notifier, playerFor, others } = options;
  const { database, clock } = platform;

  const playerIn = async ({ staff, params }: AboutPlayer): Promise<number> =>
    (await playerFor(staff, params.id)).id;

  for (const isBlocked of [true, false]) {
    api.route(isBlocked ? staffRoutes.blockPlayer : staffRoutes.unblockPlayer, async (context) => {
      const id = await playerIn(context);
      await others().identity.accounts.setBlocked(id, isBlocked, context.staff.staffId);
      // After the block has committed, since markets are locked before anything of a player's.
      if (isBlocked) await others().betting.cancelUnmatched(id);
      return { id, isBlocked };
    });
  }

  api.route(staffRoutes.resetPlayerTwoFactor, async (context) => {
    const id = await playerIn(context);
    await database.transaction(async (tx) => {
      const wasOn = await others().identity.accounts.resetTwoFactor(tx, id);
      if (wasOn) await notifier.notify(tx, [{ playerId: id, ...TWO_FACTOR_RESET }]);
    });
    return { id };
  });

  api.route(staffRoutes.adjustPlayerCash, async (context) => {
    const playerId = await playerIn(context);
    const idempotency = staffRequestOf(context.request, playerId);
    const adjustment = {
      ...context.body,
      amount: readAdjustment(context.body.amount),
      playerId,
      idempotency,
    };
    return adjustCash(options, adjustment, clearanceFor(platform, context.staff));
  });

  api.route(staffRoutes.closeAdjustment, async (context) =>
    closeKey(
      database.db,
      { playerId: await playerIn(context), key: staffKeyOf(context.body.key) },
      clock.date(),
    ),
  );

  api.list(staffRoutes.staffPlayerBets, BET_COLUMNS, async ({ query, period, ...context }) => {
    const moments = { from: period.from?.toISOString(), to: period.until?.toISOString() };
    return others().betting.betsOf(await playerIn(context), { ...query, ...moments });
  });

  api.list(staffRoutes.playerNotes, NOTE_COLUMNS, async (context) =>
    notesOn(database.db, await playerIn(context), context.query, context.period),
  );
  api.route(staffRoutes.addPlayerNote, async (context) =>
    addNote(database.db, {
      player_id: await playerIn(context),
      author: context.staff.username,
      text: context.body.text,
      created_at: clock.date(),
    }),
  );
}
