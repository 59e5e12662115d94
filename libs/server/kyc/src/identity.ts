import type { Verification } from '@pavilion/ports';
import type { Context } from './context';
import { requestOf, requestsOf } from './requests';

/** Nothing can be sent while a check is approved, so only the last can be. */
export const createIdentityOf =
  (context: Context): Verification['identityOf'] =>
  async (db, playerId) => {
    const [row] = await requestsOf(db, playerId, 1);
    if (!row) return { status: null, verifiedName: null };
    const { status, values } = requestOf(context, row);
    return { status, verifiedName: (status === 'approved' && values.fullName) || null };
  };
