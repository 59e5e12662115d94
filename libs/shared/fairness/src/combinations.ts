export function combinations(items: number, chosen: number): bigint {
  let count = 1n;
  for (let index = 0; index < chosen; index++) count = (count * BigInt(items - index)) / BigInt(index + 1);
  return count;
}
