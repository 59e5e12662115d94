import { useEffect, useState } from 'react';
import { useLocation, useNavigationType, useSearchParams } from 'react-router-dom';

const TYPING_PAUSE_MS = 250;

/** A filter that lives in the address, so that a view can be shared and survives a reload. */
export function useFilter<Value extends string = string>(
  name: string,
  fallback: NoInfer<Value>,
  allowed?: readonly Value[],
): [Value, (value: Value) => void] {
  const [search, setSearch] = useSearchParams();
  const given = search.get(name) as Value | null;
  function change(value: Value): void {
    const next = new URLSearchParams(search);
    next.delete('id');
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setSearch(next, { replace: true });
  }
  return [given !== null && (allowed?.includes(given) ?? true) ? given : fallback, change];
}

/** Spread it on `Select` or `Segmented`. */
export interface Choosing<Value extends string> {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

/** A filter that is one of a few options. */
export function useChoice<Value extends string>(
  name: string,
  fallback: NoInfer<Value>,
  options: Choosing<Value>['options'],
): Choosing<Value> {
  const allowed = options.map(({ value }) => value);
  const [value, onChange] = useFilter(name, fallback, allowed);
  return { value, options, onChange };
}

/** A key for a field that owns its text: it changes when a link or Back changes the address, and not on typing. */
export function useVisitKey(): string {
  const { key } = useLocation();
  const [visitKey, setVisitKey] = useState(key);
  if (useNavigationType() !== 'REPLACE' && key !== visitKey) setVisitKey(key);
  return visitKey;
}

/** The text, once typing has paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled.trim();
}
