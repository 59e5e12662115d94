import type { BrandVersion } from '@pavilion/contract/studio';
import { Badge, EmptyState } from '@pavilion/ui-kit';
import { History, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  ActionButton,
  emptyOf,
  ListTools,
  Loaded,
  Muted,
  PageTurner,
  Stack,
  useList,
  usePost,
  When,
} from '../../../kit';
import { ChangeList } from '../changes/change-list';
import type { Editor } from '../editor';
import styles from './history.module.css';

function GoBack({ editor, version }: { editor: Editor; version: number }): ReactElement {
  const { id, version: seenVersion, changedFields } = editor.draft;
  const restore = usePost('/admin/brands/:brandId/restore');
  const name = version === 0 ? 'the brand app’s own look and words' : `version ${version}`;
  const kept = changedFields.length > 0 ? ' The changes that are not yet published stay in the draft.' : '';
  return (
    <ActionButton
      label="Go back to this version"
      size="sm"
      icon={<Undo2 />}
      question={`Go back to ${name}?`}
      description={`Players see it at once. It is published as a new version, so you can come forward again.${kept}`}
      done={`The site is back to ${name}`}
      run={() => restore({ params: { brandId: id }, body: { version, seenVersion } })}
    />
  );
}

function Version({ editor, entry }: { editor: Editor; entry: BrandVersion }): ReactElement {
  const { version, publishedAt, publishedBy, restores, changes } = entry;
  const isLive = version === editor.draft.version;
  const isLaunch = version === 1 && editor.draft.origin === 'studio';
  return (
    <li className={isLive ? styles.live : undefined}>
      <header>
        <h2>
          Version {version} {isLive && <Badge tone="positive">Live</Badge>}
        </h2>
        <Muted>
          {isLaunch ? 'Launched' : 'Published'} by {publishedBy}, <When at={publishedAt} />
          {restores !== null && `, going back to ${restores === 0 ? 'the brand app' : `version ${restores}`}`}
        </Muted>
      </header>
      {!isLaunch && <ChangeList changes={changes} />}
      {!isLive && <GoBack editor={editor} version={version} />}
    </li>
  );
}

export function HistoryTab({ editor }: { editor: Editor }): ReactElement {
  const { id, origin } = editor.draft;
  const paged = useList(
    '/admin/brands/:brandId/versions',
    { params: { brandId: id } },
    { dated: 'Published' },
  );
  return (
    <Stack>
      <ListTools paged={paged} caption="History" />
      <Loaded query={paged}>
        {(versions) =>
          versions.length === 0 ? (
            <EmptyState
              {...emptyOf(paged, {
                icon: <History />,
                title: 'Nothing has been published here yet',
                description: 'Each publish will be listed, with who changed what and a way back.',
              })}
            />
          ) : (
            <>
              <ol className={styles.versions}>
                {versions.map((entry) => (
                  <Version key={entry.version} editor={editor} entry={entry} />
                ))}
                {origin === 'source' && !paged.onNext && (
                  <li>
                    <header>
                      <h2>The brand app</h2>
                      <Muted>As it was built, with nothing from the studio</Muted>
                    </header>
                    <GoBack editor={editor} version={0} />
                  </li>
                )}
              </ol>
              <PageTurner paged={paged} caption="the history" />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
