import type { ReactElement } from 'react';
import { CardBack } from './card-face';

/** The pile that cards seem to come from. */
export function Shoe({ className }: { className?: string }): ReactElement {
  return (
    <svg viewBox="0 0 70 110" className={className} aria-hidden>
      {[12, 9, 6, 3, 0].map((y) => (
        <g key={y} transform={`translate(0 ${y})`}>
          <CardBack />
        </g>
      ))}
    </svg>
  );
}
