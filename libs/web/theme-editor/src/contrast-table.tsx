import {
  contrastReport,
  roleColours,
  type BrandTheme,
  type ContrastFigure,
  type ThemeMode,
} from '@pavilion/theme';
import { Badge, Card, DataTable, type Column } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { ContrastSample } from './contrast-sample';
import { weakestPairings } from './weakest-pairings';

/** Every colour's weakest contrast in one theme, by token name. */
export function ContrastTable({ theme, mode }: { theme: BrandTheme; mode: ThemeMode }): ReactElement {
  const figures = contrastReport(theme, mode);
  const colours = roleColours(theme, mode);
  const columns: Column<ContrastFigure>[] = [
    { header: 'Colour', primary: true, cell: ({ foreground }) => foreground },
    { header: 'Weakest on', cell: ({ background }) => background },
    { header: 'Sample', cell: (figure) => <ContrastSample figure={figure} colours={colours} /> },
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
  return (
    <Card
      flush
      title="Contrast"
      description={`The weakest for each colour, of ${figures.length} allowed pairings.`}
    >
      <DataTable
        caption="Contrast ratios"
        columns={columns}
        rows={weakestPairings(figures)}
        rowKey={({ foreground }) => foreground}
      />
    </Card>
  );
}
