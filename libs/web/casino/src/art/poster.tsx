import { type ReactElement, type ReactNode, useId } from 'react';
import { type Hue, tint, WHITE } from './tint';

/** A tile's backdrop: two hues and a halo behind the subject. */
export function Poster({ from, to, children }: { from: Hue; to: Hue; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <svg viewBox="0 0 120 160" aria-hidden>
      <linearGradient id={id} x2="0.4" y2="1">
        <stop stopColor={tint(from, 0.66, 0.19)} />
        <stop offset="1" stopColor={tint(to, 0.34, 0.15)} />
      </linearGradient>
      <rect width="120" height="160" fill={`url(#${id})`} />
      <g fill={WHITE} opacity="0.07">
        <circle cx="60" cy="62" r="70" />
        <circle cx="60" cy="62" r="50" />
      </g>
      {children}
    </svg>
  );
}
