import type { Wording } from '@pavilion/contract';
import {
  type BrandSettings,
  type NewAnnouncement,
  SITE_LIST_MAX,
  SITE_TEXT_MAX,
} from '@pavilion/contract/site';
import { Button, Card, EmptyState, TextArea } from '@pavilion/ui-kit';
import { Megaphone, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  ActionButton,
  confirmDone,
  edited,
  FormPanel,
  languageName,
  mainText,
  Muted,
  Row,
  tidied,
  useForm,
  usePost,
  withEveryLanguage,
  wordingSchema,
} from '../../kit';
import styles from './brands.module.css';
import { orAsNew, placeOf, useListEdit } from './use-list-edit';

interface AnnouncementPanelProps {
  languages: readonly string[];
  text?: Wording;
  save: (text: Wording) => Promise<unknown>;
  onClose: () => void;
}

function AnnouncementPanel({ languages, text, save, onClose }: AnnouncementPanelProps): ReactElement {
  const form = useForm({
    initialValues: withEveryLanguage(languages, text),
    schema: wordingSchema(languages, SITE_TEXT_MAX.announcement, 'Write it in at least one language.'),
    async onSubmit(values) {
      await save(tidied(values));
      confirmDone('Announcement published');
      onClose();
    },
  });
  return (
    <FormPanel
      title={text ? 'Edit the announcement' : 'New announcement'}
      description="A player whose language is left empty gets the brand’s default one, or else another."
      onClose={onClose}
      form={form}
      submitLabel="Publish"
    >
      {languages.map((language) => (
        <TextArea
          key={language}
          label={languageName(language)}
          lang={language}
          rows={2}
          {...form.field(language)}
        />
      ))}
    </FormPanel>
  );
}

export function AnnouncementsCard({ brand }: { brand: BrandSettings }): ReactElement {
  const { announcements } = brand;
  const replace = usePost('/admin/brands/:brandId/announcements');
  const change = useListEdit(brand, (list: NewAnnouncement[], seen) =>
    replace({
      params: { brandId: brand.id },
      body: { announcements: list, seen: { announcements: seen.announcements } },
    }),
  );
  const [editing, setEditing] = useState<{ id?: string; text?: Wording }>();
  const save = (id: string | undefined, text?: Wording): Promise<void> =>
    change(({ announcements: list }) => {
      const index = id === undefined ? undefined : placeOf(list, (each) => each.id === id);
      return edited<NewAnnouncement>(list, index, text && { text });
    });
  const add = announcements.length < SITE_LIST_MAX.announcements && (
    <Button variant="secondary" size="sm" icon={<Plus />} onClick={() => setEditing({})}>
      New announcement
    </Button>
  );
  return (
    <Card flush title="Announcements" action={add}>
      {announcements.length === 0 ? (
        <EmptyState
          icon={<Megaphone />}
          title="Nothing is announced"
          description="An announcement shows above every page until the player closes it."
        />
      ) : (
        <ul className={styles.announcements}>
          {announcements.map(({ id, text }, index) => (
            <li key={`${id} ${index}`}>
              <p>
                {mainText(text)} <Muted>{Object.keys(text).join(', ').toUpperCase()}</Muted>
              </p>
              <Row>
                <Button variant="secondary" size="sm" onClick={() => setEditing({ id, text })}>
                  Edit
                </Button>
                <ActionButton
                  label="Remove"
                  variant="ghost"
                  size="sm"
                  question="Remove this announcement?"
                  description={mainText(text)}
                  done="Announcement removed"
                  run={() => save(id)}
                />
              </Row>
            </li>
          ))}
        </ul>
      )}
      {editing && (
        <AnnouncementPanel
          languages={brand.languages}
          text={editing.text}
          save={(text) => orAsNew(save(editing.id, text), () => setEditing({ text: editing.text }))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Card>
  );
}
