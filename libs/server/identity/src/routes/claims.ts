import type { BrandDefinition } from '@pavilion/contract';
import {
  CHALLENGE_HEADER,
  type CodeSent,
  OTP_LIFE_MINUTES,
  VERIFIED_NUMBER_LIFE_MINUTES,
} from '@pavilion/contract/accounts';
import { setPrivateCookie } from '@pavilion/http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Claim } from '../challenges';
import { clientOf } from '../client';
import type { Purpose } from '../tables';

const COOKIE_LIFE_SECONDS = (OTP_LIFE_MINUTES + VERIFIED_NUMBER_LIFE_MINUTES) * 60;

const cookieOf = (purpose: Purpose): string => `${purpose}_challenge`;

/** The header wins: it belongs to one tab, and the cookie to whichever tab asked last. */
export function claimOf(
  purpose: Purpose,
  { brand, request }: { brand: BrandDefinition; request: FastifyRequest },
): Claim {
  const echoed = request.headers[CHALLENGE_HEADER.toLowerCase()];
  const challengeId = String(echoed ?? request.cookies[cookieOf(purpose)] ?? '');
  return { brand, client: clientOf(request), purpose, challengeId };
}

export function withChallengeCookie(purpose: Purpose, reply: FastifyReply, sent: CodeSent): CodeSent {
  if (sent.challengeId) setPrivateCookie(reply, cookieOf(purpose), sent.challengeId, COOKIE_LIFE_SECONDS);
  return sent;
}
