import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import { z } from 'zod';

/** Where a JSON schema has an object of named fields that lets others through. */
function lenientIn(schema: any, path: string): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const inner = Object.entries(schema).flatMap(([key, value]) => lenientIn(value, `${path} ${key}`));
  return schema.properties && schema.additionalProperties !== false ? [path, ...inner] : inner;
}

test('every route that stakes, or acts on a stake, knows all the fields that it takes', () => {
  const staking = (Object.values(routes) as RouteSpec[]).filter(
    ({ guarded, idempotent, path }) =>
      guarded === 'stake' || (idempotent && /^\/(bet|casino|sportsbook)\//.test(path)),
  );
  expect(staking.length).toBeGreaterThanOrEqual(14);
  expect(
    staking.flatMap(({ body, path }) =>
      lenientIn(z.toJSONSchema(body!, { io: 'input', unrepresentable: 'any' }), path),
    ),
  ).toEqual([]);
});
