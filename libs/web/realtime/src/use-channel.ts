import { selectToken, useAppSelector } from '@pavilion/session';
import { useEffect, useEffectEvent, useState } from 'react';
import { useRealtime } from './hooks';
import { type ChannelView, type JoinedChannels, openChannels } from './joined-channels';
import type { Transport } from './transport';
import { useIsPageSeen } from './waking';

/** Kept here rather than in `Realtime`, so that a page with no channel loads none of this. */
const connections = new WeakMap<Transport, Map<string | null, JoinedChannels>>();

/** Each token has its own connection, so that a guest never hears of the players' books, nor a player of the guests'. */
function channelsOf(transport: Transport, token: string | null): JoinedChannels {
  const byToken = connections.get(transport) ?? new Map<string | null, JoinedChannels>();
  const channels = byToken.get(token) ?? openChannels(transport, token, () => byToken.delete(token));
  connections.set(transport, byToken.set(token, channels));
  return channels;
}

function useFollowed(
  name: string | null,
  onNews?: (payload: unknown) => void,
): Partial<ChannelView> & { retry(): void } {
  const { transport } = useRealtime();
  const token = useAppSelector(selectToken);
  const [heard, setHeard] = useState<{ name: string; view: ChannelView }>();
  const hear = useEffectEvent((payload: unknown) => onNews?.(payload));

  useEffect(() => {
    if (name === null) return;
    const stop = channelsOf(transport, token).follow(name, {
      onView: (view) => setHeard({ name, view }),
      onNews: (payload) => hear(payload),
    });
    return () => {
      stop();
      setHeard(undefined);
    };
  }, [transport, token, name]);

  return {
    ...(heard?.name === name && heard.view),
    retry: () => void (name && channelsOf(transport, token).rejoin(name)),
  };
}

/**
 * Follows the public news of a shared game or event, and tells whether it is connected.
 * The listener gets null whenever messages may have been missed: fetch the state afresh then.
 */
export const useChannel = <Payload>(name: string, listener: (payload: Payload | null) => void): boolean =>
  useFollowed(name, listener as (payload: unknown) => void).status === 'joined';

interface ChannelState<State> {
  /** Undefined until the first snapshot. A field keeps its identity until it changes. */
  readonly state: State | undefined;
  /** The state may be out of date, or could not be had. It keeps trying by itself. */
  readonly isStale: boolean;
  retry(): void;
}

/**
 * Keeps a channel's state current while the page is in view. A null name follows nothing.
 * With `isFinal` the state will change no more, so the channel is left as soon as there is one to keep.
 */
export function useChannelState<State extends object>(
  name: string | null,
  { isFinal = false } = {},
): ChannelState<State> {
  // What was on the page stays there while it is hidden, and until the next snapshot.
  const [kept, keep] = useState<{ name: string | null; state?: ChannelView['state'] }>({ name });
  const held = kept.name === name ? kept.state : undefined;
  const { status, state: fresh, retry } = useFollowed(useIsPageSeen() && !(isFinal && held) ? name : null);
  if (kept.name !== name || (fresh && fresh !== held)) keep({ name, state: fresh });
  const state = fresh ?? held;
  return {
    state: state as State | undefined,
    isStale: state ? status !== 'joined' : status === 'lost',
    retry,
  };
}
