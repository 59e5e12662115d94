import { type Prerendered, type Renderer, type RenderRequest, startRenderer } from '@pavilion/site-pages';

/** Long enough for the next publish of one sitting. A thread holds tens of megabytes. */
const KEPT_IDLE_MS = 60_000;

export interface Renderers {
  render(folder: string, request: RenderRequest): Promise<Prerendered>;
  stop(): Promise<unknown>;
}

interface Running {
  renderer: Renderer;
  idle: NodeJS.Timeout;
}

/** A thread for each build that is in use. One render at a time, so that a failure takes no other with it. */
export function createRenderers(): Renderers {
  const running = new Map<string, Running>();
  let queue: Promise<unknown> = Promise.resolve();

  async function end(folder: string): Promise<void> {
    const ending = running.get(folder);
    running.delete(folder);
    clearTimeout(ending?.idle);
    await ending?.renderer.stop();
  }

  async function render(folder: string, request: RenderRequest): Promise<Prerendered> {
    const current = running.get(folder) ?? {
      renderer: startRenderer(folder),
      idle: setTimeout(() => void end(folder), KEPT_IDLE_MS),
    };
    running.set(folder, current);
    current.idle.refresh();
    try {
      return await current.renderer.render(request);
    } catch (error) {
      await end(folder);
      throw error;
    }
  }

  return {
    render(folder, request) {
      const page = queue.then(() => render(folder, request));
      queue = page.catch(() => undefined);
      return page;
    },
    stop: () => queue.then(() => Promise.all([...running.keys()].map(end))),
  };
}
