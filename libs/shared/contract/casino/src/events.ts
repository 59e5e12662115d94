import type {} from '@pavilion/contract';

declare module '@pavilion/contract' {
  interface PlayerPushes {
    /** The player staked, moved or rotated their seeds, in any window. Shared rounds do not send it. */
    casino_changed: null;
  }
}
