import type { ArticleId } from '@pavilion/contract';
import { Badge } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { languageName, tidied } from '../../../kit';
import type { Editor } from '../editor';
import { type Door, Doors, Section, WordingField } from '../fields';
import { PAGE_NAMES } from './page-names';
import { PageView } from './page-view';
import { usePageSaver } from './use-page-saver';

const ARTICLES = Object.keys(PAGE_NAMES) as ArticleId[];

function LandingWords({ editor }: { editor: Editor }): ReactElement {
  const field = (name: 'headline' | 'subtitle', label: string, hint?: string): ReactElement => (
    <WordingField
      editor={{ ...editor, show: (view) => editor.show({ ...view, path: '/', audience: 'visitor' }) }}
      label={label}
      hint={hint}
      path={name}
      isLong={name === 'subtitle'}
      value={editor.brand[name]}
      onChange={(wording) => editor.set(name, Object.keys(tidied(wording)).length > 0 ? wording : undefined)}
    />
  );
  return (
    <Section
      editor={editor}
      title="Landing page"
      description="A language that you leave empty keeps our words."
      fields={['headline', 'subtitle']}
    >
      {field('headline', 'Headline')}
      {field('subtitle', 'Subtitle', 'Search engines and shared links show it too.')}
    </Section>
  );
}

export function WordsTab({ editor }: { editor: Editor }): ReactElement {
  const saver = usePageSaver(editor);
  const unsaved = Object.values(saver.state()).map(({ article }) => article);
  const [open, setOpen] = useState(unsaved[0]);
  const { pages, features } = editor.brand;
  if (open)
    return <PageView editor={editor} saver={saver} article={open} onClose={() => setOpen(undefined)} />;

  function doorOf(article: ArticleId): Door {
    const written = Object.keys(pages?.[article] ?? {}).map(languageName);
    return {
      name: PAGE_NAMES[article],
      detail: written.length > 0 ? `Yours, in ${written.join(', ')}` : 'Not written here yet',
      badge: unsaved.includes(article) && <Badge tone="warning">Not saved</Badge>,
      onOpen: () => setOpen(article),
    };
  }

  return (
    <>
      <LandingWords editor={editor} />
      <Section
        editor={editor}
        title="Information and legal pages"
        description={
          features.includes('content')
            ? 'Each shows our template until you write it. To reword a button or a message, go to Languages.'
            : 'Players see none of these while the brand has its information pages switched off.'
        }
        fields={['pages']}
      >
        <Doors doors={ARTICLES.map(doorOf)} />
      </Section>
    </>
  );
}
