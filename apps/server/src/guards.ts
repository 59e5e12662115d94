import type { Guard } from '@pavilion/ports';

/** A request must pass every guard, and hears the first refusal. */
export function allOf(guards: readonly Guard[]): Guard {
  return async (tx, players, bystanderIds) => {
    const checks = await Promise.all(guards.map((guard) => guard(tx, players, bystanderIds)));
    return {
      refusalFor(request) {
        for (const check of checks) {
          const refusal = check.refusalFor(request);
          if (refusal) return refusal;
        }
        return null;
      },
      accepted(request) {
        for (const check of checks) check.accepted?.(request);
      },
      bars: (player) => checks.some((check) => check.bars?.(player)),
    };
  };
}
