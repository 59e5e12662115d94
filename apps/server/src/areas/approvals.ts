import { approvalMigrations, type ApprovalPorts, createApprovals } from '@pavilion/staff';
import { defineArea } from './area';

export const approvalsArea = defineArea({
  migrations: approvalMigrations,
  wire: (core, _settings, others: () => ApprovalPorts) => createApprovals({ ...core, others }),
});
