import type { BrandDefinition } from '@pavilion/contract';
import type { BrandField } from '@pavilion/contract/studio';
import type { Saving } from '../saving/draft-saver';
import { mapEdits, withEdits } from '../saving/edits';

/** A site can draw whatever is typed in these. The other fields wait until the server has accepted them. */
const SAFE_AS_TYPED: BrandField[] = [
  'name',
  'theme',
  'logos',
  'icon',
  'heroArt',
  'headline',
  'subtitle',
  'licence',
  'focus',
  'menuOrder',
  'homeOrder',
  'homeHidden',
  'sideRail',
  'pages',
  'texts',
  'digitGrouping',
  'copyrightYear',
];

/** The latest definition that is known to be valid. */
export const previewed = ({ draft, edits }: Pick<Saving, 'draft' | 'edits'>): BrandDefinition =>
  withEdits(
    draft.definition,
    mapEdits(edits, (edit, field) =>
      SAFE_AS_TYPED.includes(field) && !edit.problem && edit.value !== '' ? edit : undefined,
    ),
  );
