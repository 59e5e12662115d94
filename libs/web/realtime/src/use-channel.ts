import type { ChannelMessage } from '@pavilion/contract';
import { PRICES_NAMESPACE } from '@pavilion/contract/socket';
import { useEffect, useEffectEvent, useState } from 'react';
import { useRealtime } from './hooks';
import { onWaking } from './waking';

const REJOIN_MS = 2000;

/**
 * Follows the public channel of a shared game or event, and tells whether it is connected.
 * The listener gets null whenever messages may have been missed: fetch the state afresh then.
 */
export function useChannel<Payload>(name: string, listener: (payload: Payload | null) => void): boolean {
  const { transport } = useRealtime();
  const [isJoined, setJoined] = useState(false);
  const hear = useEffectEvent(listener);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isOpen = true;
    async function join(): Promise<void> {
      clearTimeout(retry);
      const reply = (await channel.request('join', { channel: name }).catch(() => null)) as {
        status: string;
      } | null;
      if (!isOpen) return;
      setJoined(reply?.status === 'success');
      if (reply?.status === 'success') hear(null);
      else retry = setTimeout(() => void join(), REJOIN_MS);
    }
    const channel = transport(
      { namespace: PRICES_NAMESPACE },
      {
        onConnect: () => void join(),
        onDisconnect: () => setJoined(false),
        onMessage(event, message) {
          if (event !== 'channel_message') return;
          const { channel: from, payload } = message as ChannelMessage<Payload>;
          if (from === name) hear(payload);
        },
      },
    );
    const stopWatchingWakes = onWaking(() => void join());
    return () => {
      isOpen = false;
      clearTimeout(retry);
      stopWatchingWakes();
      channel.close();
    };
  }, [transport, name]);

  return isJoined;
}
