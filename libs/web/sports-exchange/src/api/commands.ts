import { postOnce } from '@pavilion/api-client';
import { exchange } from './client';

const changesBets = { invalidates: ['Bets'] } as const;

export const placeMatchOddsBet = postOnce(exchange, '/bet/match/odds', changesBets);
export const placeBookmakerBet = postOnce(exchange, '/bet/bookmaker/odds', changesBets);
export const placeFancyBet = postOnce(exchange, '/bet/fancy/odds', changesBets);
export const changeBet = postOnce(exchange, '/bet/change', changesBets);
export const cashOut = postOnce(exchange, '/bet/cashout', changesBets);

// A cancel has no form in which to show a failure, so that is told in a toast.
export const cancelBet = postOnce(exchange, '/bet/cancel', { ...changesBets, quiet: false });
export const cancelAllBets = postOnce(exchange, '/bet/cancel/all', { ...changesBets, quiet: false });
