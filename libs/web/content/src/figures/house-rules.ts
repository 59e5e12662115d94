import { api } from '@pavilion/api-client';
import type { HouseRules } from '@pavilion/contract/site';

export const { useHouseRulesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    houseRules: build.query<HouseRules, undefined>({ query: () => ({ path: '/app/rules', quiet: true }) }),
  }),
});
