import type { Runtime } from './runtime';
import type { ShowSite } from './show-site';

const PAUSE_MS = 1000;
const RETRY_MS = 10_000;

/** Takes each version of the brand that the server tells of, if it is later than the one that the page came with. */
export function followPublishes(runtime: Runtime, firstVersion: number, show: ShowSite): void {
  let shown = firstVersion;
  let isBusy = false;
  async function follow(): Promise<void> {
    if (isBusy || (runtime.store.getState().app.appDetails?.BRAND_VERSION ?? 0) <= shown) return;
    isBusy = true;
    const taken = await import('../studio/take-published')
      .then((m) => m.takePublished(runtime))
      .catch(() => null);
    if (taken) show(taken.site);
    const isNews = taken && taken.version > shown;
    if (isNews) shown = taken.version;
    setTimeout(
      () => {
        isBusy = false;
        void follow();
      },
      isNews ? PAUSE_MS : RETRY_MS,
    );
  }
  runtime.store.subscribe(follow);
  void follow();
}
