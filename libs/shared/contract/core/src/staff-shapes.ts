import { z } from 'zod';
import { isoDay, timeZoneName } from './day-shapes';
import { MAX_PAGE_SIZE } from './limits';
import { longRowId, textLine, wholeNumber } from './route';
import { STAFF_TEXT_MAX } from './staff-roles';

export const staffReason = textLine(STAFF_TEXT_MAX.reason);

export const staffBrandQuery = z.object({ brandId: textLine(30).optional() });

export const staffPageQuery = z.object({
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  cursor: longRowId.optional(),
});

/** Both days are included. Left out, the zone is the brand's, or UTC among brands whose zones differ. */
export const staffDaysQuery = z.object({
  from: isoDay.optional(),
  to: isoDay.optional(),
  timeZone: timeZoneName.optional(),
});
export type StaffDays = z.infer<typeof staffDaysQuery>;

/** What a route with `exports` takes besides its own filters. */
export const staffListQuery = staffPageQuery.extend(staffDaysQuery.shape);

export const staffPageOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() });
