import { fileURLToPath } from 'node:url';
import { FEATURE_IDS, FOCUSES } from '@pavilion/contract';
import { Command } from 'commander';
import { BrandInputError } from '@pavilion/brand-art';
import { makeBrand } from './make-brand';
import type { BrandRequest } from './plan';
import { nextSteps, writeBrand } from './write-brand';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const program = new Command('pavilion brand new')
  .description('Makes a complete brand under apps/: palettes, logos, icons and sample banners')
  .argument('[name...]', 'the name that players see, such as Lucky Star')
  .option('--accent <colour>', 'the brand\'s colour: 19c37d, "#19c37d", teal, "rgb(25 195 125)"')
  .option('--focus <focus>', `what it leads with: ${FOCUSES.join(', ')} (default: sports)`)
  .option('--logo <file>', 'an SVG, PNG, JPEG, WebP, AVIF or GIF (default: one is drawn from the name)')
  .option('--features <ids...>', `any of ${FEATURE_IDS.join(', ')} (default: all)`)
  .option('--from <file>', 'start from the file of "brand export", in place of the other options')
  .configureOutput({
    // An unquoted # starts a comment in most shells, so the colour never arrives.
    outputError: (message, write) =>
      write(message.replace(/'--accent <colour>' argument missing/, '$& (put a colour with # in quotes)')),
  })
  .action(async (words: string[], options: Omit<BrandRequest, 'name'>) => {
    const brand = await makeBrand(ROOT, { ...options, name: words.join(' ') });
    await writeBrand(ROOT, brand);
    console.log(nextSteps(brand));
  });

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof BrandInputError) program.error(error.message);
  if (error instanceof Error && 'syscall' in error)
    program.error(`The brand was not written: ${error.message}`);
  throw error;
}
