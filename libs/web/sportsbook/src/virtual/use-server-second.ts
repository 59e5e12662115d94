import { useEffect, useRef, useState } from 'react';

const MAX_DRIFT_MS = 700;
const CHECK_MS = 50;

const wholeSecond = (ms: number): number => Math.floor(ms / 1000) * 1000;

/** The server's time, in whole seconds as milliseconds. It ticks evenly, whatever the jitter of the replies. */
export function useServerSecond(lastHeard: string): number {
  const [second, setSecond] = useState(() => wholeSecond(Date.parse(lastHeard)));
  const offsetMs = useRef(Infinity);

  useEffect(() => {
    const heardOffsetMs = Date.parse(lastHeard) - Date.now();
    if (Math.abs(heardOffsetMs - offsetMs.current) > MAX_DRIFT_MS) offsetMs.current = heardOffsetMs;
  }, [lastHeard]);

  useEffect(() => {
    const timer = setInterval(() => setSecond(wholeSecond(Date.now() + offsetMs.current)), CHECK_MS);
    return () => clearInterval(timer);
  }, []);

  return second;
}

/** As 1:05. */
export function countdownTo(moment: string, now: number): string {
  const seconds = Math.max(0, Math.round((Date.parse(moment) - now) / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
