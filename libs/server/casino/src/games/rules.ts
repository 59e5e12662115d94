import type { Floats } from '@pavilion/fairness';
import { refusalForIssues } from '@pavilion/http';
import type { Amount } from '@pavilion/money';
import type { z } from 'zod';

export interface Limits {
  readonly minStake: Amount;
  readonly maxStake: Amount;
  readonly maxPayout: Amount;
}

export interface Outcome {
  /** With the stake in it. Anything over the game's limit is cut to the limit. */
  readonly payout: Amount;
  /** What counts toward a rollover, if not the whole stake. */
  readonly qualifying?: Amount;
  readonly oddsHundredths?: bigint;
  /** How long the screen takes to show it, if over ten seconds. */
  readonly revealMs?: number;
}

/** Where a round stands after the stake or a move. `view` and `state` are stored as JSON, so hold no bigint. */
export interface Turn<State = unknown> {
  /** Sent to the player. */
  readonly view: unknown;
  /** Never sent. */
  readonly state?: State;
  /** Taken on top of the stake so far, through the guard. */
  readonly addedStake?: Amount;
  /** Ends the round. */
  readonly outcome?: Outcome;
}

export interface Table {
  /** All that is staked so far. */
  readonly stake: Amount;
  /** Starts again from the round's first float at every move. */
  readonly floats: Floats;
  readonly limits: Limits;
}

/** Pure functions, which refuse by throwing an AppError. */
interface Rules<Choice, State, Action> {
  readonly choice: z.ZodType<Choice>;
  /** The most that the bet can pay. Over the limit, it is refused. */
  topPayout?(stake: Amount, choice: Choice): Amount;
  start(table: Table, choice: Choice): Turn<State>;
  readonly moves?: {
    readonly action: z.ZodType<Action>;
    act(table: Table, state: State, action: Action): Turn<State>;
  };
}

/** Rules as the engine sees them, with their input not yet checked. */
export interface GameRules {
  start(table: Table, choice: unknown): Turn & { readonly topPayout?: Amount };
  act?(table: Table, state: unknown, action: unknown): Turn;
}

function parse<Value>(name: string, schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw refusalForIssues(parsed.error.issues.map((issue) => ({ ...issue, path: [name, ...issue.path] })));
}

export function defineRules<Choice, State = never, Action = never>(
  rules: Rules<Choice, State, Action>,
): GameRules {
  const { moves } = rules;
  return {
    start(table, input) {
      const choice = parse('choice', rules.choice, input);
      return { ...rules.start(table, choice), topPayout: rules.topPayout?.(table.stake, choice) };
    },
    act:
      moves &&
      ((table, state, input) => moves.act(table, state as State, parse('action', moves.action, input))),
  };
}
