import { createMemoryRateLimiter } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { createJobs, createLeases } from '@pavilion/scheduling';
import { createUploads } from '@pavilion/uploads';
import { createVault } from '@pavilion/vault';

export function createPlatform(
  parts: Pick<Platform, 'database' | 'clock' | 'random' | 'log' | 'push'>,
): Platform {
  const { database, clock, log } = parts;
  const vault = createVault(database);
  return {
    ...parts,
    jobs: createJobs(clock, log),
    leases: createLeases(database, clock),
    rateLimiter: createMemoryRateLimiter(clock),
    vault,
    uploads: createUploads(database, clock, vault),
  };
}
