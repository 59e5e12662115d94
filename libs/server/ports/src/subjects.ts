import type { SubjectFacts, SubjectKind } from '@pavilion/contract/support';
import type { Db } from '@pavilion/database';

/** A bet, round or payment that a player asks support about. Undefined unless it is theirs. */
export type SubjectReader = (db: Db, playerId: number, id: number) => Promise<SubjectFacts | undefined>;

export type SubjectReaders = Readonly<Record<SubjectKind, SubjectReader>>;
