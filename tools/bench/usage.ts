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

/** A node that tells what it uses through its own metrics, which works on any system. */
export async function startMeteredNode(cleanUps: CleanUps, settings: Settings): Promise<MeteredNode> {
  const metricsPort = await freePort();
  return {
    ...(await startNode(cleanUps, { ...settings, METRICS_PORT: String(metricsPort) })),
    async usage() {
      const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
      function read(name: string): number {
        const [, value] = new RegExp(`^${name} (\\S+)$`, 'm').exec(metrics) ?? [];
        if (value === undefined) throw new Error(`The server has no metric ${name}`);
        return Number(value);
      }
      return {
        cpuSeconds: read('process_cpu_seconds_total'),
        residentBytes: read('process_resident_memory_bytes'),
      };
    },
  };
}
