import { createContext, useContext, useEffect, useState } from 'react';

/** The longest gap that systems count as a double click, by default. */
const SETTLE_MS = 500;

/** Tests and stories that press at once provide 0. */
export const SettleTime = createContext(SETTLE_MS);

export interface Settling {
  isSettled: boolean;
  /** Starts the wait again. */
  unsettle(): void;
}

/** A press in the moment after a control appears, or changes its `meaning`, was aimed at what stood there before. */
export function useSettled(meaning?: string): Settling {
  const settleMs = useContext(SettleTime);
  const [turn, setTurn] = useState({ meaning });
  const [settledTurn, setSettledTurn] = useState<object>();
  if (turn.meaning !== meaning) setTurn({ meaning });
  useEffect(() => {
    if (settleMs === 0) return;
    const timer = setTimeout(() => setSettledTurn(turn), settleMs);
    return () => clearTimeout(timer);
  }, [turn, settleMs]);
  return { isSettled: settleMs === 0 || settledTurn === turn, unsettle: () => setTurn({ meaning }) };
}
