import { createApi } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './base-query';

/** The tag of every query that can go out of date. */
export const EVERYTHING = 'Everything';

/** The one API. Each library adds its own endpoints and tags through `clientOf`. */
export const api = createApi({
  baseQuery,
  tagTypes: [EVERYTHING] as string[],
  // No call is ever aborted, so by default one that hangs would hold back every refetch.
  invalidationBehavior: 'immediately',
  endpoints: () => ({}),
});
