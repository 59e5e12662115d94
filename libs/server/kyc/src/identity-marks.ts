import { anyOf } from '@pavilion/database';
import type { IdentityMarks, SealedDetails } from '@pavilion/ports';
import type { Context } from './context';
import { requestOf, requestsIn } from './requests';
import { wordsOf } from './same-person';

const SHORT_FORMS = new Map(
  Object.entries({
    street: 'st',
    road: 'rd',
    avenue: 'av',
    ave: 'av',
    boulevard: 'bd',
    blvd: 'bd',
    lane: 'ln',
    drive: 'dr',
    apartment: 'flat',
    apt: 'flat',
    calle: 'c',
    number: '',
    no: '',
  }),
);

function marksIn(values: Record<string, string>): Omit<IdentityMarks, 'playerId' | 'requestId'> {
  const name = wordsOf(values['fullName']).sort().join(' ');
  const address = wordsOf(values['address'])
    .map((word) => SHORT_FORMS.get(word) ?? word)
    .join('');
  const withName = (detail = ''): string => name && detail && `${detail} ${name}`;
  return {
    document: wordsOf(values['documentNumber']).join(''),
    nameAndBirth: withName(values['dateOfBirth']),
    nameAndAddress: withName(address),
    address,
  };
}

export const createIdentityMarks =
  (context: Context): SealedDetails<IdentityMarks> =>
  async (db, playerIds) => {
    const rows = await requestsIn(db).where('player_id', '=', anyOf(playerIds)).orderBy('id').execute();
    return rows.map((row) => ({
      playerId: row.player_id,
      requestId: row.id,
      ...marksIn(requestOf(context, row).values),
    }));
  };
