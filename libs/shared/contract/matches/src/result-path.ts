/** The site's page of a match's result. With a market, it opens on that market and the balls that decided it. */
export const resultPath = (gameId: number, marketId?: number): string =>
  `/results/${gameId}${marketId === undefined ? '' : `?market=${marketId}`}`;
