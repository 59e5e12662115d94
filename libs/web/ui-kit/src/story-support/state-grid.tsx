import type { StoryObj } from '@storybook/react-vite';
import { useLayoutEffect, type ReactElement } from 'react';
import { FORCED, forceState, makeStatesForcible } from './forced-states';
import styles from './state-grid.module.css';

const STATES = ['rest', 'hover', 'focus', 'pressed', 'disabled', 'busy', 'invalid'] as const;
type State = (typeof STATES)[number];

interface Grid<Props> {
  /** A column for each, by its heading. */
  variants: Record<string, Partial<Props>>;
  /** The props that bring each about. Left out, the control has no such state. */
  states: Partial<Record<'disabled' | 'busy' | 'invalid', Partial<Props>>>;
  /** Selects the element that takes the pointer and the focus. */
  target: string;
  render: (props: Partial<Props>, name: string) => ReactElement;
}

const isForced = (state: State): state is keyof typeof FORCED => state in FORCED;

function StateGrid<Props>({ variants, states, target, render }: Grid<Props>): ReactElement {
  useLayoutEffect(makeStatesForcible, []);
  const propsOf = (state: State): Partial<Props> | undefined =>
    state === 'rest' || isForced(state) ? {} : states[state];
  const absent = STATES.filter((state) => !propsOf(state));
  return (
    <div className={styles.scroller}>
      <table className={styles.grid}>
        <caption>
          Drawn by the control’s own styles, so a row that looks like Rest has none.{' '}
          {absent.length > 0 && `It is never ${absent.join(' or ')}.`}
        </caption>
        <thead>
          <tr>
            <td />
            {Object.keys(variants).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {STATES.filter(propsOf).map((state) => (
            <tr key={state} data-state-row={state}>
              <th scope="row">{state}</th>
              {Object.entries(variants).map(([name, variant]) => (
                <td
                  key={name}
                  ref={(cell) => void (cell && isForced(state) && forceState(cell, target, state))}
                >
                  {render({ ...variant, ...propsOf(state) }, `${name}, ${state}`)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The story of a control's variants in each of its states. Export it as `States`. */
export const stateGrid = <Props,>(grid: Grid<Props>): StoryObj => ({
  parameters: { isStateGrid: true, controls: { disable: true } },
  render: () => <StateGrid {...grid} />,
});

/** What every text-like field can be. */
export const FIELD_STATES = { disabled: { disabled: true }, invalid: { error: 'Say here what to change' } };
