import { join } from 'node:path';
import type { BrandName } from '@pavilion/brand-art';
import type { FeatureId } from '@pavilion/contract';
import { format, resolveConfig } from 'prettier';
import { drawnBrand } from './drawn-brand';
import { exportedBrand } from './exported-brand';
import type { BrandRequest } from './plan';
import { definitionSources, mainSource, projectSource } from './sources';
import { checkIdIsFree } from './taken-names';

export interface NewBrand extends BrandName {
  features: FeatureId[];
  /** By their paths inside the brand's folder. */
  files: Map<string, string | Buffer>;
  leftBehind: string[];
}

/** Checks a request and makes all of the brand's files in memory. It writes nothing. */
export async function makeBrand(root: string, request: BrandRequest): Promise<NewBrand> {
  const plan = await (request.from === undefined
    ? drawnBrand(request)
    : exportedBrand(request.from, request));
  const { id, name, features } = plan.fields;
  checkIdIsFree(root, id);

  const style = await resolveConfig(join(root, 'package.json'));
  const formatted = (filepath: string, source: string): Promise<string> =>
    format(source, { ...style, filepath });
  const files: NewBrand['files'] = new Map();
  for (const [file, content] of plan.assets) {
    files.set(
      `src/assets/${file}`,
      file.endsWith('.json') ? await formatted(file, String(content)) : content,
    );
  }
  const sources = {
    'project.json': projectSource(id),
    'tsconfig.json': '{ "extends": "../../tsconfig.web.json" }',
    ...definitionSources(plan),
    'src/main.tsx': mainSource(features),
  };
  for (const [filepath, source] of Object.entries(sources))
    files.set(filepath, await formatted(filepath, source));
  return { id, name, features, files, leftBehind: plan.leftBehind };
}
