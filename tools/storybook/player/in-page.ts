// Each of these runs in the page, so it can use nothing from outside itself.
import type { Entry } from './entries';
import type { Stillness } from './hold-still';

interface Told {
  storyId?: string;
  status?: string;
  message?: string;
  description?: string;
  parameters?: {
    blank?: boolean;
    viewport?: { options: Record<string, { styles: Record<string, string> }> };
  };
  storyGlobals?: { viewport?: { value: string } };
}

interface Channel {
  on(event: string, listener: (told?: Told) => void): void;
  off(event: string, listener: (told?: Told) => void): void;
  emit(event: string, payload: object): void;
  last(event: string): Told[] | undefined;
}

declare const __STORYBOOK_ADDONS_CHANNEL__: Channel;
declare const stillness: Stillness;

export interface Shown {
  faults: string[];
  /** The toolbar's window size that the story asks for. */
  size?: { width: number; height: number };
  /** It means to draw nothing. */
  isBlank?: boolean;
}

/** Sets the toolbar's choices. Storybook then draws again whatever is on show, which is waited for. */
export async function setGlobals(globals: object): Promise<void> {
  const channel = __STORYBOOK_ADDONS_CHANNEL__;
  const heard = (event: string): Promise<unknown> => new Promise((done) => channel.on(event, done));
  // Opened with no story, it says so once it is ready.
  if (!channel.last('storyMissing')) await heard('storyMissing');
  const isDrawn = channel.last('storyFinished')
    ? Promise.race([heard('storyFinished'), heard('docsRendered')])
    : heard('globalsUpdated');
  channel.emit('updateGlobals', { globals });
  await isDrawn;
}

/** Switches story without a reload, and waits for its play function. */
export function showEntry({ id, type }: Pick<Entry, 'id' | 'type'>): Promise<Shown> {
  const channel = __STORYBOOK_ADDONS_CHANNEL__;
  const failures = ['storyErrored', 'storyThrewException', 'playFunctionThrewException'];
  const endings = [type === 'docs' ? 'docsRendered' : 'storyFinished', 'storyMissing'];
  return new Promise((done) => {
    const faults: string[] = [];
    const note = (error?: Told): void =>
      void faults.push(`crash: ${(error?.message ?? error?.description)?.split('\n')[0]}`);
    function finish(result?: Told): void {
      if (result?.storyId && result.storyId !== id) return;
      failures.forEach((name) => channel.off(name, note));
      endings.forEach((name) => channel.off(name, finish));
      if (type === 'docs') return done({ faults });
      if (result?.status !== 'success' && faults.length === 0) note({ message: 'it did not finish' });
      const parameters = channel.last('storyPrepared')?.[0]?.parameters;
      const viewport = channel.last('globalsUpdated')?.[0]?.storyGlobals?.viewport?.value;
      const styles = parameters?.viewport?.options[viewport ?? '']?.styles;
      const size = styles && { width: parseInt(styles.width ?? ''), height: parseInt(styles.height ?? '') };
      done({ faults, size, isBlank: parameters?.blank });
    }
    failures.forEach((name) => channel.on(name, note));
    endings.forEach((name) => channel.on(name, finish));
    stillness.reseed();
    stillness.held.clear();
    channel.emit('setCurrentStory', { storyId: id, viewMode: type });
  });
}

/** Among them is the time limit of a play function, which then says what it was waiting for. */
export function runLongTimers(): void {
  const timers = [...stillness.held.values()];
  stillness.held.clear();
  timers.forEach((run) => setTimeout(run));
}

/** Waits for so many frames in a row with nothing pending and nothing changed. */
export async function settle(quietFrames: number): Promise<void> {
  const MAX_FRAMES = 120;
  let quiet = 0;
  const observer = new MutationObserver(() => (quiet = 0));
  observer.observe(document, { subtree: true, childList: true, characterData: true });
  for (let frame = 0; quiet < quietFrames && frame < MAX_FRAMES; frame += 1) {
    await new Promise(requestAnimationFrame);
    // On a busy machine frames go ahead of React's work, and this goes behind it.
    await scheduler.postTask(() => undefined, { priority: 'background' });
    // A picture of the whole page also shows what is below the window.
    for (const image of document.images) if (image.loading === 'lazy') image.loading = 'eager';
    const isLoading =
      document.fonts.status === 'loading' || [...document.images].some(({ complete }) => !complete);
    quiet = stillness.pending.size > 0 || isLoading ? 0 : quiet + 1;
  }
  observer.disconnect();
}
