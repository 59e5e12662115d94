import { sportWithId } from '@pavilion/contract/matches';
import { Icon } from 'lucide-react';
import type { ReactNode } from 'react';
import { BALL_ICON } from '../sports/sport';
import { viewOf } from '../sports/views';

export function SportIcon({ sportId }: { sportId: number }): ReactNode {
  const sport = sportWithId(sportId);
  const d = sport ? viewOf(sport).icon : BALL_ICON;
  return <Icon iconNode={[['path', { d, key: 'sport' }]]} size={18} strokeWidth={1.8} aria-hidden />;
}
