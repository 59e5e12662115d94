import { Badge, type BadgeTone, FactList } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { formatDateTimeIn, formatMoney, formatSignedMoney, inWords } from './format';
import { useBrand, useCan, useStaff } from './staff';
import { useTimeZone } from './time-zone';
import styles from './values.module.css';

const SERIES_COLOURS = 8;

export interface MoneyProps {
  value: number;
  /** Give the currency, or the brand whose currency it is. */
  currency?: string;
  brandId?: string;
  /** Shows a gain or a loss, with its sign and colour. */
  signed?: boolean;
}

export function Money({ value, currency, brandId, signed }: MoneyProps): ReactElement {
  const brand = useBrand(brandId);
  return (
    <span
      className={clsx(styles.figure, signed && value > 0 && styles.gain, signed && value < 0 && styles.loss)}
    >
      {(signed ? formatSignedMoney : formatMoney)(value, currency ?? brand?.currency)}
    </span>
  );
}

/** In the zone of the brands in view, which is named if it is not the reader's, with UTC on hover. */
export function When({ at }: { at: string }): ReactElement {
  return (
    <time className={styles.when} dateTime={at} title={at}>
      {formatDateTimeIn(at, useTimeZone())}
    </time>
  );
}

/** A brand's colour, the same in tags and charts. */
export function useBrandColour(): (brandId: string) => string {
  const ids = useStaff().brands.map(({ id }) => id);
  return (brandId) => `var(--color-series-${(Math.max(ids.indexOf(brandId), 0) % SERIES_COLOURS) + 1})`;
}

export function BrandTag({ brandId }: { brandId: string }): ReactElement {
  const colourOf = useBrandColour();
  return (
    <span className={styles.brand} style={{ '--dot': colourOf(brandId) } as CSSProperties}>
      {useBrand(brandId)?.name ?? brandId}
    </span>
  );
}

/** A link to another page of the back office, among facts or in a sentence. */
export function PageLink(props: LinkProps): ReactElement {
  return <Link className={clsx(styles.link, styles.whole)} {...props} />;
}

export function PlayerLink({ id, children }: { id: number; children?: ReactNode }): ReactElement {
  const label = children ?? `Player ${id}`;
  const can = useCan();
  if (!can('GET /admin/players/:id')) return <>{label}</>;
  return (
    <Link className={styles.link} to={`/players/${id}`}>
      {label}
    </Link>
  );
}

const STATUSES: [BadgeTone, string[]][] = [
  ['positive', ['approved', 'live', 'active', 'won', 'done', 'verified']],
  ['warning', ['pending', 'maintenance', 'suspended']],
  ['negative', ['declined', 'blocked', 'disabled', 'refused', 'failed', 'lost']],
  ['info', ['open']],
];

export function StatusBadge({ status }: { status: string }): ReactElement {
  return <Badge tone={STATUSES.find(([, names]) => names.includes(status))?.[0]}>{inWords(status)}</Badge>;
}

/** Names and their values. One that is null, undefined or false is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> | [string, ReactNode][] }): ReactElement {
  return <FactList className={styles.facts} facts={Array.isArray(facts) ? facts : Object.entries(facts)} />;
}

export function Muted({ children }: { children: ReactNode }): ReactElement {
  return <span className={styles.muted}>{children}</span>;
}

/** A name, with a quieter line under it. */
export function Described({ detail, children }: { detail: ReactNode; children: ReactNode }): ReactElement {
  return (
    <span className={styles.lines}>
      {children}
      <Muted>{detail}</Muted>
    </span>
  );
}
