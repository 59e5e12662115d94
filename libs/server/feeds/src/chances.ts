export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const normalised = (chances: readonly number[]): number[] =>
  chances.map((chance) => chance / sum(chances));
