import type { ApiError } from '@pavilion/api-client';
import { notify } from '@pavilion/app-kit';

/** The toast for a quiet call, once its failure is certain. A closed site has its own page. */
export function tellFailure({ code, message, params }: ApiError): void {
  if (code !== 'BRAND_NOT_LIVE') notify({ kind: 'error', code, message, params });
}
