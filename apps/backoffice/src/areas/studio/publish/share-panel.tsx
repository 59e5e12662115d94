import type { ReactElement } from 'react';
import { ActionButton, Muted, Panel, Row, Stack, usePost } from '../../../kit';
import type { Editing } from '../saving/use-editor';
import { Address, Addresses } from './addresses';
import styles from './publish.module.css';

export function SharePanel({ editing, onClose }: { editing: Editing; onClose: () => void }): ReactElement {
  const { id, previewPath, published } = editing.saving.draft;
  const renew = usePost('/admin/brands/:brandId/preview-link');
  return (
    <Panel title="Links" onClose={onClose}>
      <Stack>
        <h3 className={styles.heading}>Private preview</h3>
        <Address href={new URL(previewPath, location.href).href} />
        <Muted>Anyone who has this link sees the draft, with no sign-in.</Muted>
        <Row>
          <ActionButton
            label="Make a new link"
            size="sm"
            question="Make a new preview link?"
            description="The present link stops working for everyone who has it."
            done="The old link no longer works"
            run={() => renew({ params: { brandId: id }, body: {} }).then(editing.saver.receive)}
          />
        </Row>
        {published && (
          <>
            <h3 className={styles.heading}>Live site</h3>
            <Addresses brand={published} />
          </>
        )}
      </Stack>
    </Panel>
  );
}
