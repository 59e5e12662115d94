import { type ApiError, isApiError } from '@pavilion/api-client/core';
import type { BrandField, Draft } from '@pavilion/contract/studio';
import { messageOf } from '../../../kit';
import { type Edit, type Edits, fieldsIn, mapEdits, rebased, savedAs } from './edits';

const SAVE_AFTER_MS = 700;
export const RETRY_AFTER_MS = 5000;
/** A save that meets this many colleagues' saves in a row waits like one that failed. */
const MAX_CONFLICTS = 3;

type Values = Partial<Record<BrandField, unknown>>;

interface DraftServer {
  save: (body: { changes: Values; seen: Values }) => Promise<Draft>;
  read: () => Promise<Draft>;
}

export interface Saving {
  draft: Draft;
  edits: Edits;
  /** How many tabs are at work on something that they will then set. */
  busy: number;
  /** Why the last save did not get through. It is tried again. */
  failure?: string;
}

export const isSaving = ({ edits, busy, failure }: Saving): boolean =>
  !failure && busy + fieldsIn(edits, 'unsaved').length > 0;

const storedIn = ({ definition }: Draft, field: BrandField): unknown => definition[field] ?? null;
const isUnanswered = (error: unknown): boolean =>
  !isApiError(error) || error.status === 0 || error.status >= 500;
const isAboutValues = (error: unknown): error is ApiError =>
  isApiError(error) && [400, 403, 409, 413].includes(error.status);

/** Saves a draft's fields as they are typed, one request at a time. */
export class DraftSaver {
  #state: Saving;
  #server: DraftServer;
  #listeners = new Set<() => void>();
  #timer?: ReturnType<typeof setTimeout>;
  #running?: Promise<void>;
  /** The request whose reply was lost. It goes again as it was, so that the server knows it by its key. */
  #unanswered?: Edits;
  #isOpen = true;

  constructor(server: DraftServer, draft: Draft, kept: Edits) {
    this.#server = server;
    this.#state = { draft, edits: kept, busy: 0 };
    this.#take(draft);
  }

  state = (): Saving => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Saves what was kept from before. What it returns makes a last try, and ends the retries. */
  open = (): (() => void) => {
    this.#isOpen = true;
    void this.flush();
    return () => {
      this.#isOpen = false;
      void this.flush();
    };
  };

  set = (field: BrandField, value: unknown): void => {
    const state = this.#state.edits[field]?.state === 'clashing' ? 'clashing' : 'unsaved';
    this.#edit(field, { value: value ?? null, state });
    this.#saveIn(SAVE_AFTER_MS);
  };

  hold = (field: BrandField, typed: string, message: string): void =>
    this.#edit(field, {
      value: storedIn(this.#state.draft, field),
      state: 'held',
      typed,
      problem: { path: field, message },
    });

  markBusy = (): (() => void) => {
    this.#update({ busy: this.#state.busy + 1 });
    return () => this.#update({ busy: this.#state.busy - 1 });
  };

  /** Overrules a colleague. */
  insist = (field: BrandField): void => {
    this.#edit(field, { value: this.#state.edits[field]?.value, state: 'unsaved' });
    void this.flush();
  };

  /** Forgets what was typed in a field. */
  drop = (field: BrandField): void =>
    this.#update({
      edits: mapEdits(this.#state.edits, (edit, each) => (each === field ? undefined : edit)),
    });

  /** Runs a request that empties the draft, and forgets what was typed. */
  discard = async (request: () => Promise<Draft | null>): Promise<void> => {
    await this.flush();
    const draft = await request();
    this.#unanswered = undefined;
    this.#update({ draft: draft ?? this.#state.draft, edits: {}, failure: undefined });
  };

  /** Takes a draft that was read, or that another route answered with. */
  receive = (draft: Draft): void => {
    const known = this.#state.draft;
    const isOlder = draft.revision < known.revision || draft.version < known.version;
    // It may hold our own save, which would look like a colleague's.
    if (!isOlder && !this.#running && !this.#unanswered) this.#take(draft);
  };

  /** Resolves once everything typed is saved, refused or has failed. */
  flush = (): Promise<void> => {
    clearTimeout(this.#timer);
    if (this.#running) return this.#running.then(() => (this.#state.failure ? undefined : this.flush()));
    if (!this.#unanswered && fieldsIn(this.#state.edits, 'unsaved').length === 0) {
      if (this.#state.failure) this.#update({ failure: undefined });
      return Promise.resolve();
    }
    this.#running = this.#saveAll()
      .then(() => this.#update({ failure: undefined }))
      .catch((error: unknown) => {
        this.#update({ failure: messageOf(error) });
        if (this.#isOpen) this.#saveIn(RETRY_AFTER_MS);
      })
      .finally(() => (this.#running = undefined));
    return this.#running;
  };

  async #saveAll(): Promise<void> {
    if (this.#unanswered) await this.#save(this.#unanswered);
    // A refused value goes along again, since another field's change may have made it right.
    await this.#save(this.#waiting(fieldsIn(this.#state.edits, 'unsaved', 'refused')));
  }

  async #save(sent: Edits, conflicts = 0): Promise<void> {
    const fields = Object.keys(sent) as BrandField[];
    if (fields.length === 0) return;
    const valuesOf = (part: 'value' | 'seen'): Values =>
      Object.fromEntries(fields.map((field) => [field, sent[field]?.[part]]));
    try {
      const draft = await this.#server.save({ changes: valuesOf('value'), seen: valuesOf('seen') });
      this.#unanswered = undefined;
      this.#settle(sent, draft);
    } catch (error) {
      this.#unanswered = isUnanswered(error) ? sent : undefined;
      if (!isAboutValues(error)) throw error;
      if (error.code !== 'CHANGED_MEANWHILE') return this.#sortOut(sent, error);
      if (conflicts === MAX_CONFLICTS) throw error;
      this.#take(await this.#server.read());
      return this.#save(this.#waiting(fields), conflicts + 1);
    }
  }

  /** Marks the field that was refused, and saves the others without it. */
  async #sortOut(sent: Edits, { params, message }: ApiError): Promise<void> {
    const fields = Object.keys(sent) as BrandField[];
    const path = String(params?.['field']);
    const named = fields.find((field) => field === path.split('.')[0]);
    const culprit = named ?? (fields.length === 1 ? fields[0] : undefined);
    if (!culprit) {
      for (const field of fields) await this.#save(this.#waiting([field]));
      return;
    }
    const edit = this.#state.edits[culprit];
    if (edit && edit === sent[culprit])
      this.#edit(culprit, { ...edit, state: 'refused', problem: { path: named ? path : culprit, message } });
    await this.#save(this.#waiting(fields.filter((field) => field !== culprit)));
  }

  #settle(sent: Edits, draft: Draft): void {
    const edits = mapEdits(this.#state.edits, (edit, field) => {
      if (!sent[field]) return edit;
      const stored = storedIn(draft, field);
      return edit === sent[field] ? savedAs(edit, stored) : { ...edit, seen: stored };
    });
    this.#take(draft, edits);
  }

  #waiting(fields: BrandField[]): Edits {
    return mapEdits(this.#state.edits, (edit, field) =>
      fields.includes(field) && ['unsaved', 'refused'].includes(edit.state) ? edit : undefined,
    );
  }

  #take(draft: Draft, edits = this.#state.edits): void {
    const onDraft = (edit: Edit, field: BrandField): Edit | undefined =>
      // A picture that was redrawn for a new colour is nobody's change.
      draft.drawnFields.includes(field)
        ? { ...edit, seen: storedIn(draft, field) }
        : rebased(edit, storedIn(draft, field));
    this.#update({ draft, edits: mapEdits(edits, onDraft) });
  }

  #edit(field: BrandField, edit: Omit<Edit, 'seen'>): void {
    const { draft, edits } = this.#state;
    this.#update({ edits: { ...edits, [field]: { ...edit, seen: storedIn(draft, field) } } });
  }

  #saveIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), ms);
  }

  #update(change: Partial<Saving>): void {
    this.#state = { ...this.#state, ...change };
    this.#listeners.forEach((listener) => listener());
  }
}
