/** Where a tab keeps what must outlast a reload. */
export type TabStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export const MAX_KEY_AGE_MS = 24 * 3600_000;
const MAX_KEPT = 50;

/** Nothing of the request's body is kept. */
interface OpenKey {
  key: string;
  madeAt: number;
  isSending?: boolean;
  /** An earlier load of the page made it, and the form that it belonged to is gone. */
  isInherited?: boolean;
}

/** The keys that the server has not answered for good, by subject. */
export type OpenKeys = Pick<Map<string, OpenKey>, 'get' | 'keys'> & {
  set(subject: string, open: OpenKey): unknown;
  delete(subject: string): unknown;
};

/** Who sends what to where. Presses on one subject share a key until it is answered. */
export const subjectOf = (user: string, address: string, thing: string | number = ''): string =>
  [user, address, thing].join('\n');

export function partsOf(subject: string): { user: string; address: string } {
  const [user = '', address = ''] = subject.split('\n');
  return { user, address };
}

type Kept = [subject: string, key: string, madeAt: number];

const isSound = ([subject, key, madeAt]: Kept): boolean =>
  typeof subject === 'string' && typeof key === 'string' && Date.now() - madeAt < MAX_KEY_AGE_MS;

/** Keys that are also written to `storage` under `name`, starting with those that it holds. */
export function keptKeys(storage: TabStorage | undefined, name: string): OpenKeys {
  function read(): Kept[] {
    try {
      return (JSON.parse(storage?.getItem(name) ?? '') as Kept[]).filter(isSound);
    } catch {
      return [];
    }
  }

  // One entry at a time, so that what a sign-out cleared is not written back.
  function write(subject: string, added: Kept[]): void {
    const kept = [...read().filter(([each]) => each !== subject), ...added].slice(-MAX_KEPT);
    try {
      if (kept.length > 0) storage?.setItem(name, JSON.stringify(kept));
      else storage?.removeItem(name);
    } catch {
      // Where storage is blocked or full, only a reload loses the key.
    }
  }

  const keys = new Map<string, OpenKey>(
    read().map(([subject, key, madeAt]) => [subject, { key, madeAt, isInherited: true }]),
  );
  return {
    get: (subject) => keys.get(subject),
    keys: () => keys.keys(),
    set(subject, open) {
      keys.set(subject, open);
      write(subject, [[subject, open.key, open.madeAt]]);
    },
    delete(subject) {
      keys.delete(subject);
      write(subject, []);
    },
  };
}
