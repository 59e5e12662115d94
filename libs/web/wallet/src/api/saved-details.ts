import type { SavedDetails } from '@pavilion/contract/cashier';
import { cashierApi, FRESH } from './cashier-api';
import { completePage } from './other-providers';

export const { useSavedDetailsQuery, useSaveDetailsMutation, useRemoveDetailsMutation } =
  cashierApi.injectEndpoints({
    endpoints: (build) => ({
      savedDetails: build.query<SavedDetails[], undefined>({
        ...FRESH,
        query: () => ({ path: '/bank', quiet: true }),
        transformResponse: (reply: SavedDetails[]) =>
          completePage(reply).items.map(({ id, type, details, ...rest }) => ({
            id,
            type: type ?? 'bank',
            details: details ?? rest,
          })),
        providesTags: ['SavedDetails'],
      }),
      saveDetails: build.mutation<SavedDetails | undefined, Record<string, string>>({
        query: (body) => ({ path: '/bank', method: 'POST', body, quiet: true }),
        invalidatesTags: ['SavedDetails'],
      }),
      removeDetails: build.mutation<unknown, number>({
        query: (id) => ({ path: '/bank/remove', method: 'POST', body: { id } }),
        invalidatesTags: ['SavedDetails'],
      }),
    }),
  });
