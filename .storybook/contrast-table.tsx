import { contrastReport, type BrandTheme, type ContrastFigure, type ThemeMode } from '@pavilion/theme';
import { Badge, Card, DataTable, type Column } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './brand-pages.module.css';

const COLUMNS: Column<ContrastFigure>[] = [
  { header: 'Colour', primary: true, cell: ({ foreground }) => foreground },
  { header: 'Weakest on', cell: ({ background }) => background },
  {
    header: 'Sample',
    cell: ({ foreground, background }) => (
      <span
        className={styles.sample}
        style={{ background: `var(--color-${background})`, color: `var(--color-${foreground})` }}
      />
    ),
  },
  { header: 'Ratio', align: 'end', cell: ({ ratio }) => `${ratio.toFixed(2)} : 1` },
  {
    header: 'WCAG AA',
    align: 'end',
    cell: ({ ratio, required }) => (
      <Badge tone={ratio >= required ? 'positive' : 'negative'}>
        {ratio >= required ? 'Meets' : 'Misses'} {required}
      </Badge>
    ),
  },
];

export function ContrastTable({ theme, mode }: { theme: BrandTheme; mode: ThemeMode }): ReactElement {
  const figures = contrastReport(theme, mode);
  const weakestLast = figures.toSorted((first, second) => second.ratio - first.ratio);
  const weakest = new Map([...figures, ...weakestLast].map((figure) => [figure.foreground, figure]));
  return (
    <Card
      flush
      title="Contrast"
      description={`The weakest for each colour, of ${figures.length} allowed pairings.`}
    >
      <DataTable
        caption="Contrast ratios"
        columns={COLUMNS}
        rows={[...weakest.values()]}
        rowKey={({ foreground }) => foreground}
      />
    </Card>
  );
}
