import { type TabEnvironment, wasCarriedOut } from '@pavilion/api-client';
import { type AppThunk, tryStorage, useAppDispatch } from '@pavilion/session';
import { useLayoutEffect } from 'react';
import { IDLE, isLocked } from './placing';
import {
  type Draft,
  type EntryName,
  isUnplaced,
  isWaiting,
  pickOf,
  type SlipEntry,
  withLegsUsed,
} from './slip-entry';
import { type SlipStore, useSlipStore } from './use-slip';

const MAX_AGE_MS = 3600_000;

/** How a product's entries outlast a reload. */
export interface SlipKeeping<Own extends Draft> {
  product: string;
  draftOf(entry: SlipEntry<Own>): Own;
  /** It may throw, for what is not a draft at all. */
  isSound(draft: Own & EntryName): boolean;
}

type KeptEntry = EntryName &
  Draft & {
    /** Its request, if that had gone and was not answered. */
    readonly sent?: { path: string; subject: string };
  };

interface Kept {
  /** A visitor's slip goes to whoever logs in. */
  username?: string;
  at: number;
  setting?: string;
  entries: KeptEntry[];
}

/** A placed leg that a multiple still needs comes without its stake, so that it is not placed again. */
const waitingIn = (entries: readonly SlipEntry[]): SlipEntry[] =>
  entries
    .filter((each) => isWaiting(each, entries))
    .map((each) => (isUnplaced(each) ? each : { ...each, stake: '' }));

/** One that was on its way counts as placed, unless the server says that it never will be. */
const afterVerdicts =
  (kept: readonly KeptEntry[]): AppThunk<Promise<SlipEntry[]>> =>
  async (dispatch) => {
    const entries = kept.map(async ({ sent, ...entry }): Promise<SlipEntry> => {
      const isGone = sent && (await dispatch(wasCarriedOut(sent.path, sent.subject))) !== false;
      const done = { step: 'done', data: { receipt: null, startedAt: 0, delayMs: 0 } } as const;
      return { ...entry, pickedAt: 0, isInstant: false, placing: isGone ? done : IDLE };
    });
    return waitingIn(withLegsUsed(await Promise.all(entries)));
  };

const link =
  <Own extends Draft>(slip: SlipStore, { product, draftOf, isSound }: SlipKeeping<Own>): AppThunk<void> =>
  (dispatch, getState, extra) => {
    const name = `slip_${product}`;
    const storage = (extra as TabEnvironment).tabStorage;
    const { departures, user } = getState().auth;

    const found = tryStorage(() => {
      const kept = JSON.parse(storage?.getItem(name) ?? '') as Kept;
      const isTheirs = departures === 0 && (!kept.username || kept.username === user?.username);
      if (!isTheirs || !(Date.now() - kept.at < MAX_AGE_MS)) return undefined;
      const isWhole = (entry: KeptEntry): boolean =>
        entry.product === product && typeof entry.id === 'string' && typeof entry.stake === 'string';
      return {
        ...kept,
        entries: kept.entries.filter((each) => isWhole(each) && isSound(each as Own & EntryName)),
      };
    });

    function toKeep(entry: SlipEntry): KeptEntry {
      const { id, role, placing, request } = entry;
      const sent = request && isLocked(placing) ? { path: request.path, subject: pickOf(entry) } : undefined;
      return { ...draftOf(entry as SlipEntry<Own>), product, id, role, sent };
    }

    slip.subscribe(() => {
      const { auth } = getState();
      if (auth.departures !== departures) return;
      const { entries, settings } = slip.getState();
      const kept: Kept = {
        username: auth.user?.username,
        at: Date.now(),
        setting: settings[product],
        entries: waitingIn(entries.filter((each) => each.product === product)).map(toKeep),
      };
      tryStorage(() =>
        kept.entries.length > 0 ? storage?.setItem(name, JSON.stringify(kept)) : storage?.removeItem(name),
      );
    });
    if (!found) return;

    const restore = (entries: readonly KeptEntry[]): void =>
      slip.dispatch({ type: 'restored', entries, at: Date.now() });
    const isInDoubt = found.entries.some(({ sent }) => sent);
    const sure = found.entries.filter(({ role, sent }) => !isInDoubt || (role === 'single' && !sent));
    if (found.setting) slip.dispatch({ type: 'settingChosen', product, value: found.setting });
    restore(sure);
    if (isInDoubt)
      void dispatch(afterVerdicts(found.entries.filter((each) => !sure.includes(each)))).then(restore);
  };

const linked = new WeakMap<SlipStore, Set<string>>();

/** Brings back what the product had on the slip before this tab was reloaded, and keeps what it has from now on. */
export function useKeptSlip<Own extends Draft>(keeping: SlipKeeping<Own>): void {
  const slip = useSlipStore();
  const dispatch = useAppDispatch();
  useLayoutEffect(() => {
    const products = linked.get(slip) ?? new Set();
    if (products.has(keeping.product)) return;
    linked.set(slip, products.add(keeping.product));
    dispatch(link(slip, keeping));
  }, [dispatch, slip, keeping]);
}
