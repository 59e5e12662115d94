import { CopyButton } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { SheetTable } from '../sheet/sheet-table';
import styles from './foundations.module.css';
import type { Token } from './use-tokens';

export function Copyable({ text }: { text: string }): ReactElement {
  return (
    <CopyButton
      showLabel
      variant="ghost"
      size="sm"
      className={styles.copy}
      text={text}
      label={text}
      copiedLabel="Copied"
    />
  );
}

interface TokenTableProps {
  caption: string;
  tokens: Token[];
  /** Given `var(--name)`. */
  sample?: (variable: string, token: Token) => ReactNode;
  /** What each is for, by its name without the dashes. */
  uses?: Record<string, string>;
}

export function TokenTable({ caption, tokens, sample, uses }: TokenTableProps): ReactElement {
  const heads = ['Token', 'Value', ...(sample ? ['Sample'] : []), ...(uses ? ['For'] : [])];
  const rows = tokens.map((token) => [
    <Copyable key="name" text={token.name} />,
    <Copyable key="value" text={token.value} />,
    ...(sample ? [sample(`var(${token.name})`, token)] : []),
    ...(uses ? [uses[token.name.slice(2)]] : []),
  ]);
  return <SheetTable caption={caption} heads={heads} rows={rows} />;
}
