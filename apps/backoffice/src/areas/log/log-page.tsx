import type { ReactElement } from 'react';
import {
  DownloadButton,
  Filters,
  Page,
  PeriodFields,
  type PlayerPanelProps,
  SearchField,
  Select,
  urlOf,
  useBrandFilter,
  useChoice,
  usePeriod,
  useSearch,
} from '../../kit';
import { LogTable } from './log-table';

const KINDS = [
  { value: '', label: 'Everything' },
  { value: 'changes', label: 'Actions' },
  { value: 'views', label: 'Views and exports' },
  { value: 'refusals', label: 'Refusals' },
] as const;

export function LogPage(): ReactElement {
  const kind = useChoice('kind', '', KINDS);
  const filter = {
    brandId: useBrandFilter(),
    search: useSearch(),
    kind: kind.value || undefined,
    ...usePeriod(),
  };
  return (
    <Page
      title="Staff log"
      description="Every action, document view and export. Entries can be neither changed nor removed."
      actions={<DownloadButton url={urlOf('/admin/log/export', { query: filter })} />}
    >
      <Filters>
        <SearchField label="Search the log" placeholder="Staff name, action or reason" />
        <Select label="Show" {...kind} />
        <PeriodFields />
      </Filters>
      <LogTable filter={filter} />
    </Page>
  );
}

export function PlayerLog({ player }: PlayerPanelProps): ReactElement {
  return <LogTable filter={{ playerId: player.id }} />;
}
