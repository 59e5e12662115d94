import { createHmac } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { sha256 } from '@pavilion/vault';

const MARK_LIFE_SECONDS = 90 * 86_400;

/** Keyed by the password's salted hash, so it needs no row, fits one account, and ends when the password changes. */
const markOf = (passwordHash: string): string =>
  createHmac('sha256', passwordHash).update('own browser').digest('base64url');

/** A cookie that no script reads and no other site sends. */
export function setPrivateCookie(reply: FastifyReply, name: string, value: string, maxAge: number): void {
  const secure = reply.request.protocol === 'https';
  void reply.setCookie(name, value, { httpOnly: true, sameSite: 'strict', secure, path: '/api', maxAge });
}

/** Leaves a cookie in a browser that has proved an account. It opens nothing but that browser's own count of tries. */
export const markOwnBrowser = (reply: FastifyReply, cookieName: string, passwordHash: string): void =>
  setPrivateCookie(reply, cookieName, markOf(passwordHash), MARK_LIFE_SECONDS);

/** It compares hashes, so that timing tells nothing of the mark. */
export const isOwnBrowserMark = (cookie: string | undefined, passwordHash?: string | null): boolean =>
  Boolean(cookie && passwordHash && sha256(cookie) === sha256(markOf(passwordHash)));
