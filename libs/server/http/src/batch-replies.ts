import {
  type IdempotentRequest,
  isReplayable,
  type Reply,
  replyToRepeat,
  type StoredReply,
} from './idempotency';

const keyOf = ({ playerId, key }: IdempotentRequest): string => `${playerId} ${key}`;

/** Replies by idempotency key: those stored earlier, and those that this batch adds. */
export class BatchReplies {
  readonly added: StoredReply[] = [];
  private readonly known: Map<string, StoredReply>;

  constructor(stored: readonly StoredReply[]) {
    this.known = new Map(stored.map((reply) => [keyOf(reply), reply]));
  }

  once(request: IdempotentRequest | null, decide: () => Reply): Reply {
    const first = request && this.known.get(keyOf(request));
    if (first) return replyToRepeat(first, request);
    const reply = decide();
    if (request && isReplayable(reply)) {
      const stored = { playerId: request.playerId, key: request.key, inputHash: request.inputHash, reply };
      this.known.set(keyOf(request), stored);
      this.added.push(stored);
    }
    return reply;
  }
}
