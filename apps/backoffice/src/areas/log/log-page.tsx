import type { ReactElement } from 'react';
import {
  Filters,
  Page,
  type PlayerPanelProps,
  SearchField,
  Select,
  useBrandFilter,
  useChoice,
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
  };
  return (
    <Page
      title="Staff log"
      description="Every action, document view and export. No entry can be removed, and only a player's erasure changes one."
    >
      <Filters>
        <SearchField label="Search the log" placeholder="Staff name, action or reason" />
        <Select label="Show" {...kind} />
      </Filters>
      <LogTable filter={filter} />
    </Page>
  );
}

export function PlayerLog({ player }: PlayerPanelProps): ReactElement {
  return <LogTable filter={{ playerId: player.id }} />;
}
