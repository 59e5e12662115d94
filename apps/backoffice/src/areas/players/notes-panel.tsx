import { STAFF_TEXT_MAX } from '@pavilion/contract';
import { Card, EmptyState, TextArea } from '@pavilion/ui-kit';
import { StickyNote } from 'lucide-react';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  Columns,
  emptyOf,
  Form,
  ListTools,
  Loaded,
  PageTurner,
  type PlayerPanelProps,
  Row,
  Stack,
  textUpTo,
  useForm,
  useList,
  usePost,
  When,
} from '../../kit';
import styles from './players.module.css';

const schema = object({ text: textUpTo(STAFF_TEXT_MAX.note).required('Write the note first.') });

export function NotesPanel({ player: { id } }: PlayerPanelProps): ReactElement {
  const notes = useList('/admin/players/:id/notes', { params: { id } });
  const add = usePost('/admin/players/:id/notes');
  const form = useForm({
    initialValues: { text: '' },
    schema,
    onSubmit: (body, { resetForm }) => add({ params: { id }, body }).then(() => resetForm()),
  });
  return (
    <Columns>
      <Card>
        <Form form={form} submitLabel="Add note">
          <TextArea
            label="New note"
            hint="Only staff see it. It cannot be changed afterwards."
            {...form.field('text')}
          />
        </Form>
      </Card>
      <Stack>
        <ListTools paged={notes} caption="Notes" />
        <Card flush>
          <Loaded query={notes}>
            {(items) =>
              items.length === 0 ? (
                <EmptyState {...emptyOf(notes, { icon: <StickyNote />, title: 'No notes yet' })} />
              ) : (
                <ul className={styles.notes} aria-label="Notes">
                  {items.map((note) => (
                    <li key={note.id}>
                      <Row>
                        <strong>{note.author}</strong>
                        <When at={note.createdAt} />
                      </Row>
                      <p>{note.text}</p>
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
          <PageTurner paged={notes} caption="notes" />
        </Card>
      </Stack>
    </Columns>
  );
}
