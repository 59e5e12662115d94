import type { KycStatus } from '@pavilion/contract/kyc';
import type { ReactNode } from 'react';
import styles from './status.module.css';

const MARKS: Record<KycStatus | 'none', string> = {
  none: 'M0 8V-8M-7-1l7-7 7 7',
  pending: 'M0-9V1l7 4',
  approved: 'M-8 0l5 6L8-6',
  declined: 'M0-9V2M0 9v.1',
  expired: 'M8 3A8.5 8.5 0 1 1 6-6l2 2M8-10v6H2',
};

/** An identity card, sealed with how its check stands. */
export function IdentityArt({ status }: { status: KycStatus | 'none' }): ReactNode {
  return (
    <svg className={styles.art} viewBox="0 0 200 140" aria-hidden>
      <rect
        className={styles.behind}
        x="22"
        y="14"
        width="152"
        height="96"
        rx="12"
        transform="rotate(7 98 62)"
      />
      <g transform="rotate(-5 88 68)">
        <rect className={styles.front} x="10" y="20" width="156" height="98" rx="12" />
        <path className={styles.band} d="M10 42V32a12 12 0 0 1 12-12h132a12 12 0 0 1 12 12v10z" />
        <rect className={styles.behind} x="22" y="53" width="44" height="53" rx="7" />
        <circle className={styles.band} cx="44" cy="73" r="10" />
        <path className={styles.band} d="M27 106a17 19 0 0 1 34 0z" />
        <path className={styles.lines} d="M80 61h66M80 77h46M80 93h34" />
      </g>
      <g transform="translate(164 106)">
        <circle className={styles.seal} r="25" />
        <path className={styles.mark} d={MARKS[status]} />
      </g>
    </svg>
  );
}
