import { type CleanUps, freePort, type PavilionNode, type Settings } from '@pavilion/stack';
import { startNode } from './scratch';

/** Of a whole process, with all its threads. */
interface Usage {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
}

export interface MeteredNode extends PavilionNode {
  usage(): Promise<Usage>;
}

/** Not through METRICS_PORT: that is off by default, and it wakes the server 100 times a second to time its event loop. */
export async function startMeteredNode(cleanUps: CleanUps, settings: Settings): Promise<MeteredNode> {
  const port = await freePort();
  const meter = {
    USAGE_PORT: String(port),
    NODE_OPTIONS: `--import=${new URL('tell-usage.js', import.meta.url).href}`,
  };
  return {
    ...(await startNode(cleanUps, { ...settings, ...meter })),
    usage: async () => (await (await fetch(`http://127.0.0.1:${port}`)).json()) as Usage,
  };
}
