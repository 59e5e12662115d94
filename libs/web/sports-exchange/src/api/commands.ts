import { exchange } from './client';

const changesBets = { invalidates: ['Bets'] } as const;

export const placeMatchOddsBet = exchange.postOnce('/bet/match/odds', changesBets);
export const placeBookmakerBet = exchange.postOnce('/bet/bookmaker/odds', changesBets);
export const placeFancyBet = exchange.postOnce('/bet/fancy/odds', changesBets);
export const changeBet = exchange.postOnce('/bet/change', changesBets);
export const cashOut = exchange.postOnce('/bet/cashout', changesBets);

// A cancel has no form in which to show a failure, so that is told in a toast.
export const cancelBet = exchange.postOnce('/bet/cancel', { ...changesBets, quiet: false });
export const cancelAllBets = exchange.postOnce('/bet/cancel/all', { ...changesBets, quiet: false });
