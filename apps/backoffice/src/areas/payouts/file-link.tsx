import type { ReactElement } from 'react';
import { PageLink } from '../../kit';

export const filePath = (id: number): string => `/payouts/files?id=${id}`;

export const FileLink = ({ id }: { id: number }): ReactElement => (
  <PageLink to={filePath(id)}>payout file #{id}</PageLink>
);
