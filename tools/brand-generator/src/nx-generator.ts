import type { GeneratorCallback, Tree } from '@nx/devkit';
import { makeBrand } from './make-brand';
import type { BrandRequest } from './plan';
import { nextSteps } from './write-brand';

export async function brandGenerator(tree: Tree, request: BrandRequest): Promise<GeneratorCallback> {
  const brand = await makeBrand(tree.root, request);
  brand.files.forEach((content, path) => tree.write(`apps/${brand.id}/${path}`, content));
  return () => console.log(nextSteps(brand));
}
