import type { ReactNode } from 'react';
import { usePickForSlip } from '../slip/use-slip';
import { TopMatches } from './landing-matches';

export function HomeMatches(): ReactNode {
  return <TopMatches limit={8} onPick={usePickForSlip()} />;
}
