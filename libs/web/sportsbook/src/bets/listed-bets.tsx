import type { BetGroupProps } from '@pavilion/bet-slip';
import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { BookBets } from './book-bets';

/** The sportsbook's rows in the lists that every product shares. */
export const ListedBets = ({ bets }: BetGroupProps<SportsbookBet>): ReactNode => <BookBets bets={bets} />;
