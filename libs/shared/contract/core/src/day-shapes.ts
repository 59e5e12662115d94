import { z } from 'zod';
import { timeZoneNamed } from './days';

export const isoDay = z.iso
  .date('must be a day, as YYYY-MM-DD')
  .refine((day) => day >= '1900' && day < '3000', 'must be in the years 1900 to 2999');

export const timeZoneName = z
  .string()
  .max(64)
  .overwrite((name) => timeZoneNamed(name) ?? name)
  .refine((name) => timeZoneNamed(name) !== undefined, 'must be a zone such as Asia/Kolkata');
