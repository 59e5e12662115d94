import { resolve } from 'node:path';
import type { BrandDefinition } from '@pavilion/contract';
import { type Files, manifestOf, PICTURES, renderPages, textFilesOf } from '@pavilion/site-pages';
import { BrandBuildError } from './build-error';
import { checkDefinition } from './definition';
import { type EndpointOptions, resolveEndpoints } from './endpoints';
import { hostFiles } from './host-files';
import { ownLegalPagesOf, pagesInFiles } from './legal-pages';
import { checkReplaceable, writeFolder } from './output';
import { rendererFiles, withLoadedSite } from './prerender';
import { bundleSite } from './site-bundle';
import { brandFolder, defaultOutFolder } from './workspace';

export interface BuildOptions extends EndpointOptions {
  out?: string;
}

const readerOf =
  (files: Files) =>
  async (address: string): Promise<Buffer> => {
    const content = files.get(address.slice(1));
    if (!content) throw new BrandBuildError(`${address} is not a file that brand.ts imports.`);
    return Buffer.from(content);
  };

async function drawPictures(brand: BrandDefinition, files: Files): Promise<Files> {
  const drawn = [...PICTURES].map(async ([name, draw]) => {
    const picture = await draw(brand, readerOf(files)).catch(({ message }: Error) => {
      throw new BrandBuildError(`${name} cannot be made from the brand's pictures: ${message.trim()}`);
    });
    return [name, picture] as const;
  });
  return new Map(await Promise.all(drawn));
}

/** Builds a brand into a static folder, and returns that folder. */
export async function buildBrand(id: string, options: BuildOptions = {}): Promise<string> {
  const folder = brandFolder(id);
  const endpoints = resolveEndpoints(options);
  const out = options.out ? resolve(options.out) : defaultOutFolder(id);
  await checkReplaceable(out);

  const { brand, prerendered, renderer } = await withLoadedSite(folder, async (site) => {
    const given = await site.read();
    const defined = checkDefinition(given.brand, id);
    const checked = {
      ...defined,
      ownLegalPages: await ownLegalPagesOf([...given.features, pagesInFiles(defined, readerOf(site.files))]),
    };
    const files = await textFilesOf(checked, readerOf(site.files));
    return {
      brand: checked,
      prerendered: await site.render({ brand: checked, endpoints, files }),
      renderer: site.files,
    };
  });
  const bundle = await bundleSite(folder, [prerendered.modules]);

  await writeFolder(
    out,
    new Map([
      ...bundle.files,
      ...(await drawPictures(brand, bundle.files)),
      ...hostFiles(renderPages({ brand, endpoints, bundle: bundle.map, prerendered })),
      // Another host would only serve it to the world.
      ...(options.out ? [] : rendererFiles(renderer, bundle.map)),
      ['manifest.webmanifest', manifestOf(brand)],
      ['brand.json', JSON.stringify(brand, null, 2)],
      ['routes.json', JSON.stringify(prerendered.routes, null, 2)],
    ]),
  );
  return out;
}
