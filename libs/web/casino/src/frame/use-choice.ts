import { createContext, useContext, useEffect } from 'react';

export interface ChoiceState {
  chosen?: unknown;
  isFixed?: boolean;
}

export const ChoiceContext = createContext<
  [state: ChoiceState, change: (next: (state: ChoiceState) => ChoiceState) => void]
>([{}, () => undefined]);

interface Choice<Value> {
  value: Value;
  onChange: (value: Value) => void;
  disabled: boolean;
}

/** The settings that a game shares with its paytable. The game gives `inPlay` while a round is under way. */
export function useChoice<Value>(initial: Value, inPlay?: Value): Choice<Value> {
  const [{ chosen, isFixed = false }, change] = useContext(ChoiceContext);
  useEffect(() => {
    if (inPlay === undefined) return;
    change(() => ({ chosen: inPlay, isFixed: true }));
    return () => change(() => ({ chosen: inPlay }));
  }, [change, inPlay]);
  return {
    value: inPlay ?? (chosen as Value | undefined) ?? initial,
    onChange: (value) => change((state) => ({ ...state, chosen: value })),
    disabled: inPlay !== undefined || isFixed,
  };
}
