import type { Draft } from '@pavilion/contract/studio';
import { Badge, Button, buttonClass } from '@pavilion/ui-kit';
import { ArrowLeft, Link2, Rocket, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ActionButton, DownloadButton, PanelButton, urlOf, useCan, usePost } from '../../../kit';
import { SharePanel } from '../publish/share-panel';
import type { Editing } from '../saving/use-editor';
import styles from './frame.module.css';
import { SaveStatus } from './save-status';

const QUIET = { variant: 'ghost', size: 'sm' } as const;

function Standing({ draft: { published, changedFields } }: { draft: Draft }): ReactElement {
  if (!published) return <Badge>Draft</Badge>;
  return changedFields.length > 0 ? (
    <Badge tone="warning">Unpublished changes</Badge>
  ) : (
    <Badge tone="positive">Live</Badge>
  );
}

function Discard({ editing: { editor, saver } }: { editing: Editing }): ReactElement {
  const { id, published, definition } = editor.draft;
  const post = usePost('/admin/brands/:brandId/draft/discard');
  const navigate = useNavigate();
  async function run(): Promise<void> {
    await saver.discard(() =>
      post({ params: { brandId: id }, body: { revision: saver.state().draft.revision } }),
    );
    if (!published) await navigate('/brands');
  }
  const wording = published
    ? {
        label: 'Discard',
        question: 'Discard every change that is not published?',
        description: 'Your colleagues’ changes go too. The draft returns to what players see.',
        done: 'The changes were discarded',
      }
    : {
        label: 'Delete',
        question: `Delete ${definition.name}?`,
        description:
          'It was never published, so nothing of it is kept. Export it first if you may want it back.',
        done: `${definition.name} was deleted`,
      };
  return <ActionButton {...QUIET} {...wording} icon={<Trash2 />} run={run} />;
}

export function StudioBar({ editing, onPublish }: { editing: Editing; onPublish: () => void }): ReactElement {
  const { saver, saving } = editing;
  const { id, definition, published, changedFields } = saving.draft;
  const can = useCan();
  const canDiscard = published ? changedFields.length > 0 : can('POST /admin/brands');
  return (
    <header className={styles.bar}>
      <Link
        className={buttonClass(QUIET)}
        to={`/brands?brand=${id}`}
        aria-label="Back to Brands"
        title="Back to Brands"
      >
        <ArrowLeft />
      </Link>
      <img className={styles.icon} src={definition.icon} alt="" />
      <div className={styles.title}>
        <h1>{definition.name}</h1>
        <Standing draft={saving.draft} />
        <SaveStatus saving={saving} />
      </div>
      <div className={styles.tools}>
        <PanelButton
          {...QUIET}
          icon={<Link2 />}
          panel={(close) => <SharePanel editing={editing} onClose={close} />}
        >
          Links
        </PanelButton>
        <DownloadButton
          {...QUIET}
          url={urlOf('/admin/brands/:brandId/export', { params: { brandId: id } })}
          title={published ? 'Saves the published brand as one file' : 'Saves the draft as one file'}
          prepare={saver.flush}
        >
          Export
        </DownloadButton>
        {canDiscard && <Discard editing={editing} />}
      </div>
      <Button icon={<Rocket />} onClick={onPublish}>
        Publish
      </Button>
    </header>
  );
}
