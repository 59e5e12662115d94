import { callOut } from '@pavilion/outbound';
import type { Clock } from '@pavilion/scheduling';
import { z } from 'zod';
import { parseWith } from '../recordings/parse-with';

export interface SessionConfig {
  appKey: string;
  login: { session: string } | { username: string; password: string };
  identityUrl: string;
}

/** Betfair refused who we are. Trying again soon would only get the account locked. */
export class RefusedError extends Error {}

export const REFUSED_RETRY_MS = 10 * 60_000;
export const SESSION_ERRORS = ['NO_SESSION', 'INVALID_SESSION_INFORMATION'];

const identitySchema = z.object({
  status: z.string(),
  token: z.string().nullish(),
  error: z.string().nullish(),
});

/** The one session that the stream and the REST calls share. */
export class BetfairSession {
  private current: Promise<string> | undefined;
  private currentToken: string | undefined;
  private retryAt = Infinity;

  constructor(
    private readonly config: SessionConfig,
    private readonly clock: Clock,
    private readonly signal: AbortSignal,
  ) {}

  async token(): Promise<string> {
    const { login } = this.config;
    if ('session' in login) return login.session;
    if (!this.current || this.clock.now() >= this.retryAt) {
      this.retryAt = Infinity;
      this.current = this.logIn(login);
    }
    return this.current;
  }

  /** Betfair has refused this token. False if we have no password with which to get another. */
  forget(token: string): boolean {
    if (token === this.currentToken) this.current = this.currentToken = undefined;
    return !('session' in this.config.login);
  }

  /** Using a session does not stop it from expiring. */
  async keepAlive(): Promise<void> {
    const token = await this.token();
    try {
      await this.identity('keepAlive', { headers: { 'X-Authentication': token } });
    } catch (error) {
      if (!(error instanceof RefusedError && this.forget(token))) throw error;
      await this.token();
    }
  }

  private async logIn(login: Record<string, string>): Promise<string> {
    try {
      return (this.currentToken = await this.identity('login', { body: new URLSearchParams(login) }));
    } catch (error) {
      // Until then every caller gets this same failure, so that none of them sends a wrong password again.
      this.retryAt = this.clock.now() + (error instanceof RefusedError ? REFUSED_RETRY_MS : 0);
      throw error;
    }
  }

  private async identity(
    call: string,
    request: { body?: URLSearchParams; headers?: object },
  ): Promise<string> {
    const reply = await callOut(`${this.config.identityUrl}/${call}`, {
      method: 'POST',
      signal: this.signal,
      headers: { Accept: 'application/json', 'X-Application': this.config.appKey, ...request.headers },
      body: request.body,
    });
    if (reply.status !== 200) throw new Error(`status ${reply.status}`);
    const { status, token, error } = parseWith(identitySchema, reply.json);
    if (status !== 'SUCCESS' || !token) throw new RefusedError(error || status);
    return token;
  }
}
