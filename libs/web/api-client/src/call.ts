import type { AppThunk } from '@pavilion/session';
import { api } from './api';
import { isApiError, type Reply, unexplainedError } from './core/api-error';
import type { ApiRequest } from './request';

const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    call: build.mutation<unknown, ApiRequest & { invalidates?: readonly string[] }>({
      query: (request) => request,
      invalidatesTags: (_data, _error, { invalidates = [] }) => invalidates,
    }),
  }),
});

export interface CallOptions<Data> {
  invalidates?: readonly string[];
  transform?: (data: never, args: never) => Data;
  /** Someone waits for it, so the site says when it is slow. */
  isAwaited?: boolean;
}

/** One request, of which nothing stays in the cache. */
export const call =
  <Data>(request: ApiRequest, options: CallOptions<Data>): AppThunk<Promise<Reply<Data>>> =>
  async (dispatch) => {
    const { invalidates, transform, isAwaited = false } = options;
    const sent = dispatch(endpoints.call.initiate({ ...request, invalidates }, { track: isAwaited }));
    const { data, error } = await sent;
    if (isAwaited) sent.reset();
    if (error) return { error: isApiError(error) ? error : unexplainedError(0) };
    return { data: transform ? transform(data as never, request as never) : (data as Data) };
  };
