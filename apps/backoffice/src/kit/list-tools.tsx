import type { EmptyState } from '@pavilion/ui-kit';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { Paged } from './calls';
import { DownloadButton } from './files';
import styles from './list-tools.module.css';
import { PeriodFields } from './period';

/** A reader who writes 12,5 has a spreadsheet that expects it, with semicolons between cells. */
const WRITES_COMMA = (1.5).toLocaleString().includes(',');

/** Saves a CSV export in the form that the reader's spreadsheet opens. Make the address with `urlOf`. */
export function ExportButton({ url }: { url: string }): ReactElement {
  return <DownloadButton url={WRITES_COMMA ? `${url}${url.includes('?') ? '&' : '?'}decimal=comma` : url} />;
}

/** The choice of days and the export, for a list from `useList`. */
export function ListTools({
  paged,
  caption,
  children,
}: {
  paged: Paged<unknown>;
  caption: string;
  children?: ReactNode;
}): ReactNode {
  if (!paged.tools) return null;
  const { dated, hasDays, timeZone, exportUrl } = paged.tools;
  return (
    <div className={styles.tools} role="group" aria-label={`Days and export: ${caption}`}>
      {children}
      <PeriodFields label={dated} />
      <span className={styles.zone}>{hasDays && `Days in ${timeZone.replaceAll('_', ' ')}`}</span>
      {exportUrl && <ExportButton url={exportUrl} />}
    </div>
  );
}

type Empty = ComponentProps<typeof EmptyState>;

/** An empty queue must not say that nothing waits, when only the chosen days have nothing. */
export const emptyOf = ({ tools }: Paged<unknown>, empty: Empty): Empty =>
  tools?.hasDays
    ? { icon: empty.icon, title: 'Nothing in these days', description: 'Other days may have some.' }
    : empty;
