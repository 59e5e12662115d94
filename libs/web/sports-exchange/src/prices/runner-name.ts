import type { Market, Runner } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';

/** A word such as "The Draw" is translated. A team's name is not. */
export function runnerName(
  t: TFunction,
  { name, role }: Pick<Runner, 'name' | 'role'>,
  { params }: Pick<Market, 'params'>,
): string {
  const lacksLine = (role === 'over' || role === 'under') && params?.line === undefined;
  return role && !lacksLine ? t(`runner.${role}`, { line: params?.line }) : name;
}
