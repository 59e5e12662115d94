import type { Problem } from '@pavilion/contract/accounts';
import { string, type StringSchema } from 'yup';

/** A field that one of the contract's rules judges. Its error is a code, which the view translates. */
export const ruled = (
  problemOf: (value: string, form: Record<string, string | undefined>) => Problem,
  errorKey?: string,
): StringSchema =>
  string().test((value, { parent, createError }) => {
    const problem = problemOf(value ?? '', parent);
    return !problem || createError({ message: problem, path: errorKey });
  });
