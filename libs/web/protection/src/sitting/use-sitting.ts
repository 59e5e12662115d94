import type { Sitting } from '@pavilion/contract/protection';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch } from '@pavilion/session';
import { showToast } from '@pavilion/ui-kit';
import { useCallback, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { reportPresence, sittingQuery, utcOffset } from '../endpoints';

const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'wheel'] as const;
const REPORT_EVERY_MS = 60_000;
const RETRY_MS = 30_000;
/** Allows for the time that a reply took to arrive. */
const SLACK_MS = 2000;

/** Tells the server, once a minute at most, that somebody is really there. */
function usePresence(): void {
  const dispatch = useAppDispatch();
  const sentAt = useRef(-Infinity);
  const report = useCallback(() => {
    if (Math.abs(Date.now() - sentAt.current) < REPORT_EVERY_MS) return;
    sentAt.current = Date.now();
    void dispatch(reportPresence({ body: { utcOffset: utcOffset() } }));
  }, [dispatch]);

  useEffect(() => {
    report();
    for (const name of SIGNS_OF_LIFE) addEventListener(name, report, { capture: true, passive: true });
    return () => SIGNS_OF_LIFE.forEach((name) => removeEventListener(name, report, { capture: true }));
  }, [report]);
  // A provider's frame keeps its touches to itself, but playing in it moves the balance.
  useRealtimeEvent('balance_changed', () => {
    if (document.activeElement instanceof HTMLIFrameElement) report();
  });
}

/** Any call may be the one that finds the sign-in over, so the reason is given as the player's views go. */
function useIdleExplanation(endsAt: number): void {
  const message = useTranslation('protection').t('idle');
  const latest = useRef({ endsAt, message });
  useEffect(() => {
    if (Number.isFinite(endsAt)) latest.current = { endsAt, message };
  }, [endsAt, message]);
  useEffect(
    () => () => {
      if (Date.now() >= latest.current.endsAt - SLACK_MS)
        setTimeout(() => showToast({ kind: 'info', message: latest.current.message }));
    },
    [],
  );
}

/** The server keeps both clocks, so they hold across reloads, tabs and devices. This asks again when either runs out. */
export function useSitting(): Sitting | undefined {
  const { data, isError, isFetching, fulfilledTimeStamp = 0, refetch } = sittingQuery.useQuery();
  const idleInMs = data?.idleInMs ?? Infinity;
  const waitMs = isError ? RETRY_MS : Math.min(data?.checkInMs || Infinity, idleInMs);
  usePresence();
  useIdleExplanation(fulfilledTimeStamp + idleInMs);

  useEffect(() => {
    if (isFetching || waitMs === Infinity) return;
    const timer = setTimeout(() => void refetch(), waitMs + SLACK_MS);
    return () => clearTimeout(timer);
  }, [waitMs, isFetching, fulfilledTimeStamp, refetch]);
  return data;
}
