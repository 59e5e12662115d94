import { type CleanUps, freePort } from '@pavilion/stack';
import lighthouse from 'lighthouse';
import { launchBrowser } from '../../browser';

export interface Load {
  readonly largestPaintMs: number;
  readonly layoutShift: number;
}

const AUDITS = ['largest-contentful-paint', 'cumulative-layout-shift', 'errors-in-console'];

/** Loads pages with Lighthouse's defaults: an empty cache, and a simulated phone on slow 4G. */
export async function startLighthouse(cleanUps: CleanUps): Promise<(url: string) => Promise<Load>> {
  const port = await freePort();
  await launchBrowser(cleanUps, [`--remote-debugging-port=${port}`]);

  return async (url) => {
    const result = await lighthouse(url, { port, onlyAudits: AUDITS, disableFullPageScreenshot: true });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse could not load ${url}: ${result?.lhr.runtimeError?.message}`);
    const [paint, shift, errors] = AUDITS.map((id) => result.lhr.audits[id]);
    // The landing page paints even if its scripts fail, and would then look fast.
    if (errors?.score !== 1) throw new Error(`${url} logged errors: ${JSON.stringify(errors?.details)}`);
    if (paint?.numericValue === undefined || shift?.numericValue === undefined)
      throw new Error(`${url} was not measured: ${paint?.errorMessage ?? shift?.errorMessage}`);
    return { largestPaintMs: paint.numericValue, layoutShift: shift.numericValue };
  };
}
