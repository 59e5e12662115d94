/**
 * Nx loads generators with require(), which cannot read the workspace's TypeScript modules.
 * @param {import('@nx/devkit').Tree} tree
 * @param {import('./src/plan').BrandRequest} request
 */
module.exports = async (tree, request) => {
  const { tsImport } = await import('tsx/esm/api');
  const { brandGenerator } = await tsImport('./src/nx-generator.ts', __filename);
  return brandGenerator(tree, request);
};
