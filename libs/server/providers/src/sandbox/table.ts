import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Language } from '@pavilion/contract';
import { wholeUnits } from '@pavilion/money';
import { createTurns, type Random } from '@pavilion/runtime';
import type { Debt, Debts } from './debts';
import type { Draw, SandboxGame } from './games';

/** A round whose page has gone is paid after this long. */
const UNCOLLECTED_MS = 6000;
const RETRY_PAUSES_MS = [250, 1000, 4000];

export interface WalletReply {
  readonly status: string;
  readonly balance?: number;
}

/** It answers RS_ERROR_UNKNOWN when no answer came. */
export type WalletCall = (path: string, body: object) => Promise<WalletReply>;

export interface Seat {
  readonly game: SandboxGame;
  readonly language: Language;
  readonly user: string;
  readonly token: string;
  readonly currency: string;
}

/** One launch, played as a real provider would: a bet is tried once and rolled back if in doubt, and a win is repeated. */
export class Table {
  private unpaid: Debt['body'] | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly inTurn = createTurns(1, Infinity);

  constructor(
    readonly seat: Seat,
    private readonly wallet: WalletCall,
    private readonly random: Random,
    private readonly debts: Debts,
  ) {}

  play(stake: number, choice: number): Promise<WalletReply & Partial<Draw>> {
    return this.inTurn(async () => {
      const paid = await this.pay();
      if (this.unpaid && paid) return paid;
      const amount = wholeUnits(stake);
      const round = { round: randomUUID(), currency: this.seat.currency };
      const bet = { ...round, transaction_uuid: randomUUID(), amount: Number(amount), round_closed: false };
      const end = {
        ...round,
        transaction_uuid: randomUUID(),
        reference_transaction_uuid: bet.transaction_uuid,
        round_closed: true,
      };

      await this.owe('/transaction/rollback', end);
      const reply = await this.call('/transaction/bet', bet);
      if (reply.status !== 'RS_OK') {
        const last =
          reply.status === 'RS_ERROR_UNKNOWN' ? await this.insist('/transaction/rollback', end) : reply;
        if (last.status !== 'RS_ERROR_UNKNOWN') await this.debts.clear(round.round);
        return reply;
      }

      const draw = this.seat.game.draw(choice, this.random);
      // Held back until the page has shown the result, so that the balance does not give it away.
      this.unpaid = { ...end, amount: Number((amount * BigInt(draw.tenths)) / 10n) };
      await this.owe('/transaction/win', this.unpaid);
      this.timer = setTimeout(() => void this.settle().catch(() => undefined), UNCOLLECTED_MS);
      return { ...reply, ...draw };
    });
  }

  /** Pays the last round if it is unpaid, and gives the balance. */
  async collect(): Promise<WalletReply> {
    return (await this.settle()) ?? this.call('/user/balance', {});
  }

  settle(): Promise<WalletReply | undefined> {
    return this.inTurn(() => this.pay());
  }

  private async pay(): Promise<WalletReply | undefined> {
    clearTimeout(this.timer);
    const win = this.unpaid;
    if (!win) return undefined;
    const reply = await this.insist('/transaction/win', win);
    if (reply.status === 'RS_ERROR_UNKNOWN') return reply;
    this.unpaid = undefined;
    await this.debts.clear(win.round);
    return reply;
  }

  /** Without the token, which is a secret that neither a win nor a rollback needs. */
  private owe(path: string, body: Debt['body']): Promise<void> {
    const { user, game } = this.seat;
    return this.debts.keep({ path, body: { user, game_code: game.code, ...body } });
  }

  private call(path: string, body: object): Promise<WalletReply> {
    const { user, token, game } = this.seat;
    return this.wallet(path, { request_uuid: randomUUID(), user, token, game_code: game.code, ...body });
  }

  private async insist(path: string, body: object): Promise<WalletReply> {
    let reply = await this.call(path, body);
    for (const ms of RETRY_PAUSES_MS) {
      if (reply.status === 'RS_ERROR_UNKNOWN') reply = await pause(ms).then(() => this.call(path, body));
    }
    return reply;
  }
}
