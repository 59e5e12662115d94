import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded, LoadFailure, useGet } from '../../kit';
import { Studio } from './frame/studio';

const COLLEAGUES_POLL_MS = 10_000;

export function StudioPage(): ReactElement {
  const { brandId = '' } = useParams();
  const query = useGet(
    '/admin/brands/:brandId/draft',
    { params: { brandId } },
    { pollMs: COLLEAGUES_POLL_MS, isAfresh: true },
  );
  // A colleague can delete a brand that was never published.
  if (query.error?.status === 404) return <LoadFailure query={query} />;
  return <Loaded query={query}>{(draft) => <Studio key={draft.id} read={draft} />}</Loaded>;
}
