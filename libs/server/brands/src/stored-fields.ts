import type { BrandDefinition } from '@pavilion/contract';

export type Field = Exclude<keyof BrandDefinition, 'id'>;
/** Whole values by field, as they are stored. In a draft's changes, null takes a field out. */
export type Fields = Partial<Record<Field, unknown>>;

export const withChanges = (fields: Fields | null, changes: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== null));
