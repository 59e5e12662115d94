import type { Database } from '@pavilion/database';
import type { RateLimiter } from '@pavilion/http';
import type { Push } from '@pavilion/push';
import type { Logger, Random } from '@pavilion/runtime';
import type { Clock, Jobs, Leases } from '@pavilion/scheduling';
import type { Uploads } from '@pavilion/uploads';
import type { Vault } from '@pavilion/vault';

/** What every service is given. */
export interface Platform {
  readonly database: Database;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Logger;
  readonly push: Push;
  readonly jobs: Jobs;
  readonly leases: Leases;
  readonly rateLimiter: RateLimiter;
  readonly vault: Vault;
  readonly uploads: Uploads;
}
