import type { ReactElement } from 'react';
import { PageLink } from '../../kit';

export const ApprovalLink = ({ id }: { id: number }): ReactElement => (
  <PageLink to={`/approvals?id=${id}`}>Approval #{id}</PageLink>
);
