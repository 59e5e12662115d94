import type { Database } from '@pavilion/database';
import { auditLedger, type AuditReport } from '@pavilion/ledger';
import { AREAS } from './areas';

const AUDITORS = Object.values(AREAS).flatMap(({ auditors = [] }) => auditors);

export const auditBooks = (database: Database): Promise<AuditReport> => auditLedger(database, AUDITORS);
