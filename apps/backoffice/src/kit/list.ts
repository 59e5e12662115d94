import { addressOf } from '@pavilion/api-client/core';
import { type GetOptions, type Paged, usePaged } from './calls';
import { usePeriod } from './period';
import type { GetArgs, ListPath, RouteName, RowOf } from './route-types';
import { useCan } from './staff';
import { useTimeZone } from './time-zone';

interface ListOptions extends GetOptions {
  /** Which of a row's dates the days filter by: "Requested". It labels the field. */
  dated?: string;
}

export const exportUrlOf = <Path extends ListPath>(path: Path, args: GetArgs<Path>): string =>
  addressOf({ ...args, path: `${path}/export`, query: { ...(args.query as object), limit: undefined } });

/**
 * A list that the contract marks with `exports`, within the days in the address.
 * `PagedTable` and `Queue` then show the choice of days and the export. Elsewhere, draw `ListTools`.
 */
export function useList<Path extends ListPath>(
  path: Path,
  args?: GetArgs<Path>,
  { dated, ...options }: ListOptions = {},
): Paged<RowOf<Path>> {
  const [days, timeZone, can] = [usePeriod(), useTimeZone(), useCan()];
  const query = { ...days, timeZone, ...(args?.query as object) };
  const paged = usePaged(path, { ...args, query } as GetArgs<Path>, options);
  const exportUrl = can(`GET ${path}/export` as RouteName)
    ? exportUrlOf(path, { ...args, query } as GetArgs<Path>)
    : undefined;
  const hasDays = Boolean(days.from ?? days.to);
  return { ...paged, tools: { dated, hasDays, timeZone: query.timeZone, exportUrl } };
}
