import { DAY_MS } from '@pavilion/contract';
import { RETENTION_DAYS } from '@pavilion/contract/site';
import type { Context } from './context';
import { type RequestRow, tablesOf } from './tables';

/** From the last request that used a file, if staff decided on none of them. */
const UNDECIDED_KEPT_MS = RETENTION_DAYS.undecidedDocument * DAY_MS;

type Dates = Pick<RequestRow, 'created_at' | 'decided_at'>;

const holdsFilesAt = ({ created_at, decided_at }: Dates, time: number): boolean =>
  decided_at !== null || time < created_at.getTime() + UNDECIDED_KEPT_MS;

/** It stops a day early, so that no file is removed while a new request is taking it over. */
export const mayReuseFilesOf = (request: Dates, now: number): boolean => holdsFilesAt(request, now + DAY_MS);

/** What staff decided on is the record of that decision, and is kept for good. */
export const reviewKycFiles = ({ uploads, database, clock }: Context): Promise<void> =>
  uploads.review('kyc', async (files) => {
    const requests = await tablesOf(database.db)
      .selectFrom('kyc_requests')
      .select(['files', 'created_at', 'decided_at'])
      .where('player_id', 'in', [...new Set(files.map(({ playerId }) => playerId))])
      .execute();
    return (fileId) => {
      const users = requests.filter((request) =>
        Object.values(request.files).some(({ id }) => id === fileId),
      );
      if (users.some(({ decided_at }) => decided_at)) return 'accept';
      return users.some((request) => holdsFilesAt(request, clock.now())) ? 'wait' : 'remove';
    };
  });
