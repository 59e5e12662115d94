import { brandTasks } from './brand-tasks';
import { databaseTasks } from './database-tasks';
import type { Host } from './host';
import { staffTasks } from './staff-tasks';

/** The commands' work that a running server can do for them. What goes in and comes out must survive JSON. */
const TASKS = { ...databaseTasks, ...staffTasks, ...brandTasks };

export type TaskName = keyof typeof TASKS;
export type ArgsOf<Name extends TaskName> =
  Parameters<(typeof TASKS)[Name]> extends [Host, ...infer Args] ? Args : never;
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface TaskCall {
  readonly name: TaskName;
  readonly args: readonly unknown[];
}

export const perform = async (host: Host, { name, args }: TaskCall): Promise<unknown> =>
  (TASKS[name] as (host: Host, ...args: readonly unknown[]) => Promise<unknown>)(host, ...args);
