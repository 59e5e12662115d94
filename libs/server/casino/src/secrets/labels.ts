// What each sealed value is and whose, so that one copied to another row does not open.

export const seedsLabel = (playerId: number, serverSeedHash: string): string =>
  `casino seeds ${playerId} ${serverSeedHash}`;

export const chainLabel = (endHash: string): string => `casino chain ${endHash}`;

export const roundLabel = (gameId: string, number: number): string => `casino round ${gameId}:${number}`;
