import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

const PICTURES = ['icon', 'leading', 'trailing', 'banner'];

function plain(argType: StrictInputType, value: unknown): StrictInputType {
  const { name, table, type } = argType;
  if (type?.name === 'boolean' && !type.required && !table?.defaultValue?.summary)
    return { ...argType, table: { ...table, defaultValue: { summary: 'false' } } };
  if (table?.type?.summary !== 'ReactNode') return argType;
  const isWords = typeof value !== 'object' && !PICTURES.includes(name);
  return { ...argType, control: isWords && { type: 'text' } };
}

/** Gives a text box to a prop that takes words or elements, where Storybook would ask for JSON. A flag is off unless set. */
export const plainControls: ArgTypesEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => [name, plain(argType, initialArgs[name])]),
  );
