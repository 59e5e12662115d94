import type { ReactElement, ReactNode } from 'react';

export interface FactListProps {
  facts: readonly (readonly [name: string, value: ReactNode])[];
  /** The list has no look of its own. */
  className?: string;
}

/** Names and their values. One that is null, undefined or false is left out. */
export function FactList({ facts, className }: FactListProps): ReactElement {
  const given = facts.filter(([, value]) => (value ?? false) !== false);
  return (
    <dl className={className}>
      {given.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
