import type { PageText } from '@pavilion/contract/site';
import { Button, Notice } from '@pavilion/ui-kit';
import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ActionButton, languageName, Loaded, Row, useGet } from '../../../kit';
import type { Editor } from '../editor';
import { PageDocument } from './document/page-document';
import { PAGE_NAMES } from './page-names';
import type { PageSaver, Place } from './page-saver';
import { PageStart } from './page-start';

interface PageVersionProps {
  editor: Editor;
  saver: PageSaver;
  place: Place;
}

const addressAt = ({ editor, place }: PageVersionProps): string | undefined =>
  editor.brand.pages?.[place.article]?.[place.language];

/** Opens on what is typed or stored at this moment, and then owns the text. */
function OpenVersion(props: PageVersionProps): ReactElement {
  const { editor, saver, place } = props;
  const [address = ''] = useState(addressAt(props));
  const [started, setStarted] = useState(saver.typedAt(place)?.page);
  const stored = useGet(
    '/admin/brands/:brandId/pages',
    { params: { brandId: editor.draft.id }, query: { address } },
    { skip: !address || started !== undefined },
  );
  const name = languageName(place.language);
  const isLast = Object.keys(editor.brand.pages?.[place.article] ?? {}).every(
    (each) => each === place.language,
  );

  function start(page: PageText): void {
    setStarted(page);
    saver.edit(place, page);
  }

  if (!address && !started) return <PageStart editor={editor} {...place} onStart={start} />;
  return (
    <>
      <Loaded query={{ ...stored, data: started ?? stored.data }}>
        {(page) => (
          <PageDocument
            label={`${PAGE_NAMES[place.article]} in ${name}`}
            language={place.language}
            initial={page}
            onChange={(changed) => saver.edit(place, changed)}
          />
        )}
      </Loaded>
      <Row>
        <ActionButton
          label={`Remove the ${name} version`}
          variant="ghost"
          size="sm"
          icon={<Trash2 />}
          question={`Remove the ${name} version?`}
          description={`Its players will read ${isLast ? 'our template again' : 'your version in another language'}. Unless it was published, it cannot be brought back.`}
          done="Version removed"
          run={async () => saver.remove(place)}
        />
      </Row>
    </>
  );
}

/** One page in one language. It follows a colleague's change, unless that would lose something typed here. */
export function PageVersion(props: PageVersionProps): ReactElement {
  const { saver, place } = props;
  const address = addressAt(props);
  const typed = saver.typedAt(place);
  const [opened, setOpened] = useState({ address, count: 0 });
  if (opened.address !== address)
    setOpened({ address, count: opened.count + (typed || saver.isOwnStep(opened.address, address) ? 0 : 1) });

  return (
    <>
      {typed && typed.base !== address && (
        <Notice tone="warning" title="This page was changed elsewhere while you were typing">
          <Row>
            <Button size="sm" onClick={() => saver.insist(place)}>
              Keep mine
            </Button>
            <Button size="sm" variant="secondary" onClick={() => saver.forget(place)}>
              Take the other
            </Button>
          </Row>
        </Notice>
      )}
      {typed?.problem && !typed.isHeld && (
        <Notice tone="negative" title="Not saved yet. What you typed is kept here">
          {typed.problem}
        </Notice>
      )}
      <OpenVersion key={opened.count + saver.undoings} {...props} />
    </>
  );
}
