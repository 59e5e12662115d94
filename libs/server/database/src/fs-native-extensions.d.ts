// Pinned at 1.5.0, which ships no types: 1.6.0 crashes Node 20 when it is loaded.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on the whole file without waiting. */
  export function tryLock(descriptor: number): boolean;
}
