import type { AppThunk } from '@pavilion/session';
import type { BaseQueryApi } from '@reduxjs/toolkit/query';
import type { Reply } from './core/api-error';
import { baseQuery } from './base-query';
import { saveFile } from './core/save-file';
import type { ApiRequest } from './request';

/** Fetches a file with the token, which a link or an <img> cannot send. Nothing of it stays in the store. */
export const fetchFile =
  (request: ApiRequest): AppThunk<Promise<Reply<File>>> =>
  async (dispatch, getState, extra) =>
    (await baseQuery(
      { ...request, wantsFile: true },
      { dispatch, getState, extra } as BaseQueryApi,
      {},
    )) as Reply<File>;

/** Fetches a file and saves it under the name that the server gave it. */
export const downloadFile =
  (request: ApiRequest): AppThunk<Promise<Reply<File>>> =>
  async (dispatch) => {
    const outcome = await dispatch(fetchFile(request));
    if (outcome.data) saveFile(outcome.data);
    return outcome;
  };
