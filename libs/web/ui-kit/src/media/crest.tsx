import type { CSSProperties, ReactNode } from 'react';
import styles from './crest.module.css';

const COLOURS = 8;
const SHAPES = 5;
const PATTERNS = 6;

const hashOf = (name: string): number =>
  [...name].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619) >>> 0, 2_166_136_261);

const colourOf = (bits: number): string => `var(--color-series-${(bits % COLOURS) + 1})`;

function initialsOf(name: string): string {
  const [first = [], second] = (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => [...word]);
  return (first[0] ?? '') + ((second ? second[0] : first[1]) ?? '');
}

/** A badge drawn from a name, so that a team looks the same everywhere. `--crest` sets its size. */
export function Crest({ name }: { name: string }): ReactNode {
  const hash = hashOf(name);
  return (
    <span
      aria-hidden
      className={styles.crest}
      data-initials={initialsOf(name)}
      data-shape={(hash >>> 8) % SHAPES}
      data-pattern={(hash >>> 16) % PATTERNS}
      style={{ '--team': colourOf(hash >>> 29), '--trim': colourOf(hash >>> 24) } as CSSProperties}
    />
  );
}
