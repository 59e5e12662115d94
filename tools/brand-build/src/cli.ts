import { Command } from 'commander';
import { type BuildOptions, buildBrand } from './build';
import { BrandBuildError } from './build-error';
import { buildStudioSite, STUDIO_SITE } from './studio-site';

// Vite reads this, and would bundle React's development build for any other value.
process.env.NODE_ENV = 'production';

const program = new Command('brand-build')
  .description('Builds a brand into a static folder')
  .argument('<id>', 'the brand, as its folder under apps/ is named')
  .option('--server <url>', 'a Pavilion server, when the site is hosted on another origin')
  .option('--api <url>', "another provider's API base")
  .option('--socket <url>', "that provider's socket origin (default: the API's)")
  .option('--out <dir>', 'where to write (default: dist/brands/ID)')
  .action(async (id: string, options: BuildOptions) => {
    const out = await (id === STUDIO_SITE ? buildStudioSite() : buildBrand(id, options));
    console.log(`Built ${id} in ${(performance.now() / 1000).toFixed(1)} s: ${out}`);
  });

try {
  await program.parseAsync();
} catch (error) {
  // The bundler's own errors, which carry `errors`, already name the file and line.
  if (!(error instanceof BrandBuildError || (error instanceof Error && 'errors' in error))) throw error;
  program.error(error.message);
}
