import type { AppThunk } from '@pavilion/session';
import type { BaseQueryApi } from '@reduxjs/toolkit/query';
import type { Reply } from './core/api-error';
import { baseQuery } from './base-query';
import type { ApiRequest } from './request';

/** Long enough for any browser to have started the download. */
const SAVE_GRACE_MS = 60_000;

/** Fetches a file with the token, which a link or an <img> cannot send. Nothing of it stays in the store. */
export const fetchFile =
  (request: ApiRequest): AppThunk<Promise<Reply<File>>> =>
  async (dispatch, getState, extra) =>
    (await baseQuery(
      { ...request, wantsFile: true },
      { dispatch, getState, extra } as BaseQueryApi,
      {},
    )) as Reply<File>;

export function saveFile(file: File): void {
  // Untyped, because an object URL has our origin and the browser must not open what is in it.
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_GRACE_MS);
}

/** Fetches a file and saves it under the name that the server gave it. */
export const downloadFile =
  (request: ApiRequest): AppThunk<Promise<Reply<File>>> =>
  async (dispatch) => {
    const outcome = await dispatch(fetchFile(request));
    if (outcome.data) saveFile(outcome.data);
    return outcome;
  };
