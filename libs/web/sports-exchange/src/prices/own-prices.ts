import { createContext } from 'react';

/** The prices at which the player's own orders rest, by `selectionKey` of the side that shows them. */
export const OwnPricesContext = createContext<ReadonlyMap<string, readonly number[]>>(new Map());
