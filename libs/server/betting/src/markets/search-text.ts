const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** What a search looks in, without case or accents. */
export const searchTextOf = ({ name, competition }: { name: string; competition: string | null }): string =>
  plain(`${name} ${competition ?? ''}`);

export const wordsOf = (search = ''): string[] => plain(search).split(/\s+/).filter(Boolean);
