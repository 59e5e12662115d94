import type { BrandDefinition, MoneyMode } from '@pavilion/contract';
import { bookKey } from '@pavilion/contract/reports';
import { AppError } from '@pavilion/runtime';

export interface Book {
  readonly currency: string;
  readonly moneyMode: MoneyMode;
  readonly brandIds: string[];
}

/** Groups brands by what their money is, real money first. Sums never leave a book. */
export function booksOf(brands: readonly BrandDefinition[]): Book[] {
  const books = new Map<string, Book>();
  for (const { id, currency, moneyMode } of brands) {
    const key = bookKey({ currency, moneyMode });
    books.set(key, { currency, moneyMode, brandIds: [...(books.get(key)?.brandIds ?? []), id] });
  }
  return [...books.values()].sort((a, b) => b.moneyMode.localeCompare(a.moneyMode));
}

/** The book that is named, or the only one. */
export function oneBookOf(books: readonly Book[], key?: string): Book {
  if (books.length === 0) throw new AppError('NOT_FOUND');
  const [book, ...others] = books.filter((each) => !key || bookKey(each).toLowerCase() === key.toLowerCase());
  if (book && others.length === 0) return book;
  throw new AppError('REPORT_BOOK_NEEDED', { books: books.map(bookKey).join(', ') });
}
