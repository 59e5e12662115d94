export const sumOf = <Item>(items: readonly Item[], valueOf: (item: Item) => number | boolean): number =>
  items.reduce((sum, item) => sum + Number(valueOf(item)), 0);
