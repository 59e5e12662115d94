import type { SavedBankLayout } from '@pavilion/contract/cashier';
import type { Column } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  ActionButton,
  BrandTag,
  PagedTable,
  useBrandFilter,
  useGet,
  usePost,
  useStaff,
  When,
} from '../../kit';
import { usePages } from './use-pages';

export function SavedLayouts(): ReactElement | null {
  const { brandIds } = useStaff();
  const { data, error, refetch } = useGet('/admin/bank-import/layouts', {
    query: { brandId: useBrandFilter() },
  });
  const remove = usePost('/admin/bank-import/layouts/:id/remove');
  const paged = usePages(data ?? []);
  if (!data?.length && !error) return null;

  const columns: Column<SavedBankLayout>[] = [
    { header: 'Name', primary: true, cell: ({ name }) => name },
    { header: 'Brand', cell: ({ brandId }) => (brandId ? <BrandTag brandId={brandId} /> : 'Every brand') },
    { header: 'Saved by', cell: ({ savedBy }) => savedBy },
    { header: 'Saved', cell: ({ savedAt }) => <When at={savedAt} /> },
    {
      header: 'Remove',
      hideHeader: true,
      align: 'end',
      cell: ({ id, name, brandId }) =>
        (brandId !== null || brandIds === null) && (
          <ActionButton
            size="sm"
            label="Remove"
            question={`Remove the layout “${name}”?`}
            description="Files like it will no longer be recognised. No deposit changes."
            done="The layout has been removed"
            run={() => remove({ params: { id } })}
          />
        ),
    },
  ];
  return (
    <PagedTable
      paged={data ? paged : { ...paged, data, error, refetch }}
      title="Saved layouts"
      caption="Saved layouts"
      columns={columns}
      rowKey={({ id }) => id}
    />
  );
}
