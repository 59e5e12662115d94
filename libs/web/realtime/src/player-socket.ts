import type { Acknowledgement, PlayerPushes, Toast, WalletState } from '@pavilion/contract';
import { whenRevealed } from '@pavilion/session';
import type { Emit } from './events';
import { ask, type Transport } from './transport';
import { onWaking } from './waking';

const TOAST_KINDS = ['success', 'info', 'warning', 'error'] as const;
type ToastKind = (typeof TOAST_KINDS)[number];

/** Another provider may send the balance alone. */
type BalanceUpdate = Partial<WalletState> & { balance: number };

export interface PlayerHandlers {
  /** Never older than the one before. */
  onBalance(update: BalanceUpdate): void;
  onToast(toast: Toast & { kind: ToastKind }): void;
  /** The profile or the site's settings changed: fetch them again. */
  onSessionRefresh(): void;
  /** Sign out. `message` is null after a failed `session_check`, and otherwise is to be shown. */
  onSessionEnded(message: string | null): void;
}

/** Returns what closes it. */
export function openPlayerSocket(
  transport: Transport,
  token: string,
  handlers: PlayerHandlers,
  emit: Emit,
): () => void {
  let closed = false;
  let missedMessages = false;
  let walletVersion = -Infinity;

  const channel = transport(
    { namespace: '/', token },
    {
      onConnect() {
        walletVersion = -Infinity;
        catchUp();
        emit('player_connected', { isAgain: missedMessages });
      },
      onDisconnect: () => void (missedMessages = true),
      onSessionError: (message) => end(message || 'session error'),
      onMessage(event, payload) {
        if (event === 'update_balance') {
          if (!takeBalance(payload)) refreshBalance();
          whenRevealed(() => emit('balance_changed', null));
        } else if (event === 'sub:notification_toast' && payload) {
          const toast = payload as Toast;
          const kind = TOAST_KINDS.find((each) => each === toast.status) ?? 'error';
          whenRevealed(() => {
            if (closed) return;
            handlers.onToast({ ...toast, kind });
            emit('notified', null);
          });
        } else if (event === 'session_refresh') {
          handlers.onSessionRefresh();
          catchUp();
        }
        emit(event as keyof PlayerPushes, payload as never);
      },
    },
  );
  const stopWatchingWakes = onWaking(catchUp);

  /** Silence says nothing about the session, and the next connection asks again. */
  function askThen(event: string, onReply: (reply: Acknowledgement<unknown>) => void): void {
    void ask(channel, event).then((reply) => reply && !closed && onReply(reply));
  }

  function takeBalance(payload: unknown): boolean {
    const { status: _status, ...update } = (payload ?? {}) as BalanceUpdate & { status?: string };
    if (!Number.isFinite(update.balance)) return false;
    const { version = walletVersion } = update;
    if (version >= walletVersion) {
      walletVersion = version;
      handlers.onBalance(update);
    }
    return true;
  }

  function refreshBalance(): void {
    askThen('get:balance', (reply) => reply.status === 'success' && takeBalance(reply.data));
  }

  function catchUp(): void {
    askThen('session_check', (reply) => reply.status === 'failed' && end(null));
    refreshBalance();
  }

  function close(): void {
    closed = true;
    stopWatchingWakes();
    channel.close();
  }

  function end(message: string | null): void {
    close();
    handlers.onSessionEnded(message);
  }

  return close;
}
