import type { ApiRequest } from '@pavilion/api-client';
import { CHALLENGE_HEADER } from '@pavilion/contract/accounts';

export interface Challenged {
  challengeId?: string;
  /** That of the text message. */
  language?: string;
}

export interface NumberRequest extends Challenged {
  mobile: string;
  country_code: string;
}

/** A call that belongs to a sent code. The header stands in for the cookie, which another domain never gets. */
export const challengedPost = (
  path: string,
  body: object,
  { challengeId, language }: Challenged,
): ApiRequest => ({
  path,
  method: 'POST',
  body,
  headers: { [CHALLENGE_HEADER]: challengeId, 'Accept-Language': language },
});
