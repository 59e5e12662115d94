/** What redux-persist asks of a storage, and `clear`. */
export interface SessionStorage {
  getItem(key: string): Promise<string | null>;
  setItem(key: string, value: string): Promise<void>;
  removeItem(key: string): Promise<void>;
  clear(): Promise<void>;
}

/** Storage can be blocked or full. The site then runs on, and forgets at the next load. */
export function tryStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const browserStorage: SessionStorage = {
  getItem: async (key) => tryStorage(() => localStorage.getItem(key)) ?? null,
  setItem: async (key, value) => tryStorage(() => localStorage.setItem(key, value)),
  removeItem: async (key) => tryStorage(() => localStorage.removeItem(key)),
  async clear() {
    tryStorage(() => localStorage.clear());
    tryStorage(() => sessionStorage.clear());
  },
};

/** For the build-time render and for stories, which must not share a session. */
export function memoryStorage(): SessionStorage {
  const items = new Map<string, string>();
  return {
    getItem: async (key) => items.get(key) ?? null,
    setItem: async (key, value) => void items.set(key, value),
    removeItem: async (key) => void items.delete(key),
    clear: async () => items.clear(),
  };
}
