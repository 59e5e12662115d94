/** What a link cannot hold stays in this browser. Past this many fonts and brands, the oldest is dropped. */
const MAX_KEPT = 30;
const STORE = 'kept';

const outcome = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database: Promise<IDBDatabase> | undefined;

async function openStore(): Promise<IDBObjectStore> {
  database ??= outcome(
    Object.assign(indexedDB.open('pavilion-playground'), {
      onupgradeneeded(this: IDBOpenDBRequest) {
        this.result.createObjectStore(STORE);
      },
    }),
  );
  return (await database).transaction(STORE, 'readwrite').objectStore(STORE);
}

/** Returns its key. Keys sort by age, and one from another browser's link finds nothing here. */
export async function keep(thing: object): Promise<string> {
  const key = Date.now().toString(36) + crypto.getRandomValues(new Uint16Array(1)).join('');
  const store = await openStore();
  await outcome(store.put(thing, key));
  for (const old of (await outcome(store.getAllKeys())).slice(0, -MAX_KEPT)) store.delete(old);
  return key;
}

/** Each key is read once, so that what is made from it keeps its identity and its object URLs. */
export function shelfReader<Kept, Made>(
  make: (kept: Kept, key: string) => Made | Promise<Made>,
): (key: string) => Promise<Made | undefined> {
  const made = new Map<string, Promise<Made | undefined>>();
  const read = async (key: string): Promise<Made | undefined> => {
    const kept = await outcome<Kept | undefined>((await openStore()).get(key));
    return kept && make(kept, key);
  };
  return (key) => {
    // A browser that allows no storage has kept nothing.
    const result = made.get(key) ?? read(key).catch(() => undefined);
    made.set(key, result);
    return result;
  };
}
