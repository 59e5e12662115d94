import { useEffect, useState } from 'react';

/** Counts down to a moment on this device's clock, and stops at zero. */
export function useMsUntil(moment: number, stepMs: number): number {
  const [now, setNow] = useState(Date.now);
  const leftMs = Math.max(0, moment - now);
  const isRunning = leftMs > 0;
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => setNow(Date.now()), stepMs);
    return () => clearInterval(timer);
  }, [isRunning, stepMs]);
  return leftMs;
}
