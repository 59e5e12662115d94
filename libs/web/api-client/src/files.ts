import type { AppThunk } from '@pavilion/session';
import type { BaseQueryApi } from '@reduxjs/toolkit/query';
import { baseQuery } from './base-query';
import type { Client, GetArgs } from './client-of';
import type { Reply } from './core/api-error';
import type { PathOf } from './core/route-types';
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

/** Saves a file under the name that the server gave it. A failure shows a toast. */
export const download =
  <Routes, Tag, Path extends PathOf<Routes, { method: 'GET'; replies: 'file' }>>(
    _client: Client<Routes, Tag>,
    path: Path,
    args: GetArgs<Routes, Path>,
  ): AppThunk<Promise<Reply<File>>> =>
  async (dispatch) => {
    const outcome = await dispatch(fetchFile({ ...args, path } as ApiRequest));
    if (outcome.data) saveFile(outcome.data);
    return outcome;
  };
