import { createApi } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './base-query';

/** The one API. Each library adds its own endpoints and tags through `clientOf`. */
export const api = createApi({ baseQuery, tagTypes: [] as string[], endpoints: () => ({}) });
