import { useMediaQuery } from '@pavilion/app-kit';
import { useCallback, useEffect, useRef } from 'react';

export const useReducedMotion = (): boolean => useMediaQuery('(prefers-reduced-motion: reduce)');

type Tween = (durationMs: number, onFrame?: (progress: number) => void) => Promise<void>;

/**
 * Runs an animation, calling `onFrame` with its progress from 0 to 1. It ends on a timer, since a hidden tab gets no
 * frames; at once with reduced motion; and never if the game is closed first.
 */
export function useTween(): Tween {
  const isReduced = useReducedMotion();
  const running = useRef(new Set<() => void>());
  useEffect(() => {
    const stops = running.current;
    return () => stops.forEach((stop) => stop());
  }, []);

  return useCallback(
    (durationMs, onFrame) =>
      new Promise((resolve) => {
        const startedAt = performance.now();
        let frame = 0;
        function draw(): void {
          onFrame?.(Math.min(1, (performance.now() - startedAt) / durationMs));
          frame = requestAnimationFrame(draw);
        }
        function stop(): void {
          clearTimeout(timer);
          cancelAnimationFrame(frame);
          running.current.delete(stop);
        }
        const timer = setTimeout(
          () => {
            stop();
            onFrame?.(1);
            resolve();
          },
          isReduced ? 0 : durationMs,
        );
        running.current.add(stop);
        if (onFrame && !isReduced) draw();
      }),
    [isReduced],
  );
}
