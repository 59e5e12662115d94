import type { BrandDefinition, FeatureId } from '@pavilion/contract';
import { fileUsesOf, withAddresses } from '@pavilion/contract/studio';
import type { BrandPlan } from './plan';

const manifestOf = (id: FeatureId): string =>
  `${id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Feature`;

export const projectSource = (id: string): string =>
  JSON.stringify(
    {
      name: id,
      projectType: 'application',
      sourceRoot: `apps/${id}/src`,
      tags: ['type:app', 'platform:web'],
      targets: {
        build: {
          command: `tsx tools/brand-build/src/cli.ts ${id}`,
          outputs: [`{workspaceRoot}/dist/brands/${id}`],
        },
      },
    },
    null,
    2,
  );

/** `logo-dark.svg` is imported as `logoDark`. */
const variableOf = (file: string): string =>
  file
    .replace(/\.\w+$/, '')
    .replace(/-(\d?)(.?)/g, (_, digit: string, next: string) =>
      digit ? `_${digit}${next}` : next.toUpperCase(),
    );

/** The fields as the inside of an object's literal, and the imports of the files that they name. */
function literalOf(fields: Partial<BrandDefinition>): { imports: string; literal: string } {
  const files = [...new Set(fileUsesOf(fields).map(({ address }) => address))].sort();
  // No text of a brand's can hold this mark.
  const mark = crypto.randomUUID();
  const marked = JSON.stringify(withAddresses(fields, ({ address }) => mark + variableOf(address)));
  const importOf = (file: string): string =>
    `import ${variableOf(file)} from './assets/${file}${file.endsWith('.json') ? '?url' : ''}';`;
  return {
    imports: files.map(importOf).join('\n'),
    literal: marked
      .slice(1, -1)
      .replace(new RegExp(`"${mark}(\\w+)"`, 'g'), '$1')
      .replace('"icon":icon,', 'icon,'),
  };
}

/** The definition. Pages and texts, which are a file for each language, have a module of their own. */
export function definitionSources({
  fields: { pages, texts, ...fields },
  settings,
}: BrandPlan): Record<string, string> {
  const own = literalOf(fields);
  const words = literalOf({ pages, texts });
  const hasWords = words.imports !== '';
  return {
    'src/brand.ts': `
      import { ${settings ? 'type Brand, ' : ''}defineBrand } from '@pavilion/app-kit';
      ${own.imports}${settings ? "\nimport settings from './settings.json';" : ''}${hasWords ? "\nimport { words } from './words';" : ''}

      export const brand = defineBrand({
        ${settings ? '...(settings as Partial<Brand>),' : ''}${hasWords ? '...words,' : ''}${own.literal}
      });`,
    ...(settings && { 'src/settings.json': JSON.stringify(settings, null, 2) }),
    ...(hasWords && { 'src/words.ts': `${words.imports}\n\nexport const words = {\n${words.literal}};` }),
  };
}

export const mainSource = (features: FeatureId[]): string => `
${features.map((id) => `import { ${manifestOf(id)} } from '@pavilion/${id}';`).join('\n')}
import { startSite } from '@pavilion/shell';
import { brand } from './brand';

export default startSite(brand, [${features.map(manifestOf).join(', ')}]);`;
