import { auditExchange } from '@pavilion/betting';
import type { Database } from '@pavilion/database';
import { auditLedger, type AuditReport } from '@pavilion/ledger';
import { AREAS } from './areas';

export const auditBooks = (database: Database): Promise<AuditReport> =>
  auditLedger(database, [auditExchange, ...Object.values(AREAS).flatMap((area) => area.auditors)]);
