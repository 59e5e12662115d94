import { type ApiError, isApiError, newIdempotencyKey } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import { type AppThunk, selectToken } from '@pavilion/session';
import { type Move, roundsApi } from '../api/rounds';

const RETRY_WAITS_MS = [500, 1500, 3000];

export const UNCONFIRMED: ApiError = { status: 0, code: 'ROUND_UNCONFIRMED', message: '' };

export type Answer = { round: CasinoRound } | { refusal: ApiError };

/** Repeats a move whose reply was lost, under one key, so that it is made at most once. */
export const sendMove =
  (move: Move): AppThunk<Promise<Answer>> =>
  async (dispatch, getState) => {
    const request = { ...move, idempotencyKey: newIdempotencyKey() };
    const token = selectToken(getState());
    for (const waitMs of [0, ...RETRY_WAITS_MS]) {
      if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
      if (selectToken(getState()) !== token) break;
      const { data, error } = await dispatch(
        roundsApi.endpoints.casinoMove.initiate(request, { track: false }),
      );
      if (data) return { round: data };
      if (!isApiError(error)) continue;
      // Being turned away at the door says nothing of an earlier try.
      const isAtTheDoor = error.code === 'RATE_LIMITED' || error.code === 'BRAND_NOT_LIVE';
      if (isAtTheDoor ? waitMs === 0 : error.status >= 400 && error.status < 500) return { refusal: error };
    }
    return { refusal: UNCONFIRMED };
  };
