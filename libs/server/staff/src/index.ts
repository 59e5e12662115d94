export { createStaffAccounts, FIRST_ADMIN, type StaffAccounts } from './accounts';
export { createApprovals } from './approvals/approvals';
export type { ApprovalPorts } from './approvals/context';
export { approvalMigrations } from './approvals/migrations';
export { logged } from './log/write-log';
export { staffMigrations } from './migrations';
export { type PlayerDeskPorts, registerPlayerDesk } from './players/player-desk';
export { createStaff } from './staff';
