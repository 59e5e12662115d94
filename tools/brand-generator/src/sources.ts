import type { FeatureId } from '@pavilion/contract';
import type { BrandName } from '@pavilion/brand-art';

export interface BrandPlan extends BrandName {
  accent: string;
  features: FeatureId[];
}

const quoted = (text: string): string => JSON.stringify(text);
const manifestOf = (id: FeatureId): string =>
  `${id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Feature`;

export const projectSource = ({ id }: BrandPlan): string =>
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

/** `assets` gives the file behind each name that the definition uses. */
export const brandSource = (
  { id, name, accent, features }: BrandPlan,
  assets: Record<string, string>,
): string => `
import { defineBrand } from '@pavilion/app-kit';
${Object.entries(assets)
  .map(([variable, file]) => `import ${variable} from './assets/${file}';`)
  .join('\n')}

export const brand = defineBrand({
  id: ${quoted(id)},
  name: ${quoted(name)},
  logos: { dark: logoDark, light: logoLight },
  icon,
  heroArt,
  bannerArt: [bannerInPlay, bannerExchange, bannerDemo, bannerControl],
  theme: { accent: ${quoted(accent)} },
  features: ${JSON.stringify(features)},
});`;

export const mainSource = ({ features }: BrandPlan): string => `
${features.map((id) => `import { ${manifestOf(id)} } from '@pavilion/${id}';`).join('\n')}
import { startSite } from '@pavilion/shell';
import { brand } from './brand';

export default startSite(brand, [${features.map(manifestOf).join(', ')}]);`;
