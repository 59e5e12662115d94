import { useMediaQuery } from '@pavilion/app-kit';
import { VIRTUAL_FRAME_MS } from '@pavilion/contract/sportsbook';
import { useEffect, useRef, useState } from 'react';

/** Carries numbers evenly to their new values over one frame, where a transition would cut the corners. With reduced motion they step. */
export function useGlide(targets: readonly number[]): readonly number[] {
  const isReduced = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [values, setValues] = useState(targets);
  const reached = useRef(targets);
  const key = targets.join();

  useEffect(() => {
    if (isReduced) return;
    const [from, to, startedAt] = [reached.current, key.split(',').map(Number), performance.now()];
    let request = requestAnimationFrame(function step() {
      const share = Math.min((performance.now() - startedAt) / VIRTUAL_FRAME_MS, 1);
      reached.current = to.map((target, index) => target - (target - (from[index] ?? target)) * (1 - share));
      setValues(reached.current);
      if (share < 1) request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, [key, isReduced]);

  return isReduced ? targets : values;
}
