import { z } from 'zod';
import { MAX_PAGE_SIZE } from './limits';
import { longRowId, textLine, wholeNumber } from './route';
import { STAFF_TEXT_MAX } from './staff-roles';

export const staffReason = textLine(STAFF_TEXT_MAX.reason);

export const staffBrandQuery = z.object({ brandId: textLine(30).optional() });

export const staffPageQuery = z.object({
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  cursor: longRowId.optional(),
});

export const staffPageOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> =>
  z.object({ items: z.array(item), nextCursor: z.string().nullable() });
