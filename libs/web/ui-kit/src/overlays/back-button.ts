import { createContext } from 'react';

/** Has the browser's Back call `close`, until what it returns is called. Without a provider, Back is left alone. */
export const BackButton = createContext<((close: () => void) => () => void) | null>(null);
