import { SPORT_IDS } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';

const BALL = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0';

const DRAWINGS: Record<number, string> = {
  [SPORT_IDS.cricket]:
    'M20.5 3.5 15 9m-2-2 4 4-9.5 9.5c-2 .5-4.5-2-4-4zM16 18.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  [SPORT_IDS.soccer]: `${BALL}M12 8l4 3-1.5 4.5h-5L8 11zm0 0V3m4 8 4.5-1.5m-6 6 3 3.5m-8-3.5-3 3.5M8 11 3.5 9.5`,
  [SPORT_IDS.tennis]: `${BALL}M6 5.5a8 8 0 0 1 0 13m12-13a8 8 0 0 0 0 13`,
};

export function SportIcon({ sportId }: { sportId: number }): ReactNode {
  return (
    <svg
      width={18}
      height={18}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.8}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={DRAWINGS[sportId] ?? BALL} />
    </svg>
  );
}
