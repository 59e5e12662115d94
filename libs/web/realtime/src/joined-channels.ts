import { type ChannelMessage, PRICES_NAMESPACE } from '@pavilion/contract';
import { LINGER_MS } from './realtime';
import { ask, type ChannelListener, type Transport } from './transport';
import { onWaking } from './waking';

const REJOIN_MS = 2000;

export interface ChannelView {
  readonly status: 'joining' | 'joined' | 'lost';
  /** The last that was heard, on a channel that has a state. */
  readonly state?: object;
}

interface Follower {
  onView(view: ChannelView): void;
  /** A message of a channel that has no state, or null after each join. */
  onNews?(payload: unknown): void;
}

interface Followed {
  readonly name: string;
  readonly followers: Set<Follower>;
  view: ChannelView;
  retry?: ReturnType<typeof setTimeout>;
}

export interface JoinedChannels {
  /** Returns what stops it. A channel is left with its last follower. */
  follow(name: string, follower: Follower): () => void;
  /** Tries now, rather than when it next would. */
  rejoin(name: string): void;
}

const withChanges = (state: object | undefined, changes: unknown): object => {
  const changed: Record<string, unknown> = { ...state, ...(changes as object) };
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== null));
};

/** One connection for all of a page's channels. It closes by itself once none has been followed for a while. */
export function openChannels(
  transport: Transport,
  token: string | null,
  onClose: () => void,
): JoinedChannels {
  const followed = new Map<string, Followed>();
  let link: 'opening' | 'up' | 'down' = 'opening';
  let closing: ReturnType<typeof setTimeout> | undefined;

  function show(channel: Followed, change: Partial<ChannelView>): void {
    channel.view = { ...channel.view, ...change };
    for (const follower of channel.followers) follower.onView(channel.view);
  }

  function lose(channel: Followed): void {
    show(channel, { status: 'lost' });
    clearTimeout(channel.retry);
    if (link === 'up') channel.retry = setTimeout(() => void join(channel), REJOIN_MS);
  }

  async function join(channel: Followed): Promise<void> {
    clearTimeout(channel.retry);
    if (link !== 'up') return;
    const reply = await ask(socket, 'join', { channel: channel.name });
    if (channel.followers.size === 0) return;
    if (reply?.status !== 'success' || link !== 'up') return lose(channel);
    show(channel, { status: 'joined' });
    for (const follower of channel.followers) follower.onNews?.(null);
  }

  function hear({ channel: name, kind, payload }: ChannelMessage): void {
    const channel = followed.get(name);
    if (!channel) return;
    if (kind === 'whole') show(channel, { status: 'joined', state: payload as object });
    else if (kind === 'failure') lose(channel);
    else if (!kind) for (const follower of channel.followers) follower.onNews?.(payload);
    else if (channel.view.state) show(channel, { state: withChanges(channel.view.state, payload) });
  }

  const joinAll = (): void => followed.forEach((channel) => void join(channel));
  const loseAll = (): void => followed.forEach(lose);

  const target = { namespace: PRICES_NAMESPACE, ...(token && { token }) };
  const listener: ChannelListener = {
    onConnect() {
      link = 'up';
      joinAll();
    },
    onDisconnect() {
      link = 'down';
      loseAll();
    },
    onMessage: (event, message) => event === 'channel_message' && hear(message as ChannelMessage),
  };
  let socket = transport(target, listener);
  const stopWatchingWakes = onWaking(joinAll, loseAll);

  function close(): void {
    stopWatchingWakes();
    socket.close();
    onClose();
  }

  function add(name: string): Followed {
    const view: ChannelView = { status: link === 'down' ? 'lost' : 'joining' };
    const channel: Followed = { name, followers: new Set(), view };
    clearTimeout(closing);
    followed.set(name, channel);
    void join(channel);
    return channel;
  }

  function remove({ name, retry }: Followed): void {
    clearTimeout(retry);
    followed.delete(name);
    if (link === 'up') socket.send('leave', { channel: name });
    if (followed.size === 0) closing = setTimeout(close, LINGER_MS);
  }

  return {
    follow(name, follower) {
      const channel = followed.get(name) ?? add(name);
      channel.followers.add(follower);
      follower.onView(channel.view);
      return () => {
        if (channel.followers.delete(follower) && channel.followers.size === 0) remove(channel);
      };
    },
    rejoin(name) {
      const channel = followed.get(name);
      if (!channel) return;
      show(channel, { status: 'joining' });
      if (link !== 'down') return void join(channel);
      socket.close();
      link = 'opening';
      socket = transport(target, listener);
    },
  };
}
