import { PLAYER_TAGS, type StaffPlayer } from '@pavilion/contract/staff';
import { Button, TextField } from '@pavilion/ui-kit';
import { Tag, X } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { object } from 'yup';
import { FormPanel, PanelButton, showFailure, textUpTo, useForm, useGet, usePost } from '../../kit';

const schema = object({ tag: textUpTo(PLAYER_TAGS.length).required('Type a tag.') });

function TagPanel({ player, onClose }: { player: StaffPlayer; onClose: () => void }): ReactElement {
  const listId = useId();
  const known = useGet('/admin/player-tags').data?.tags ?? [];
  const add = usePost('/admin/players/:id/tag');
  const form = useForm({
    initialValues: { tag: '' },
    schema,
    onSubmit: (body) => add({ params: { id: player.id }, body }).then(onClose),
  });
  return (
    <FormPanel
      title={`Tag ${player.username}`}
      description="Only staff see tags. The list of players can be filtered by them."
      onClose={onClose}
      form={form}
      submitLabel="Save tag"
    >
      <TextField label="Tag" list={listId} autoComplete="off" required {...form.field('tag')} />
      <datalist id={listId}>
        {known.map((tag) => (
          <option key={tag} value={tag} />
        ))}
      </datalist>
    </FormPanel>
  );
}

export function PlayerTags({ player }: { player: StaffPlayer }): ReactElement {
  const remove = usePost('/admin/players/:id/untag');
  return (
    <>
      {player.tags.map((tag) => (
        <Button
          key={tag}
          variant="secondary"
          size="sm"
          icon={<X />}
          aria-label={`Remove the tag ${tag}`}
          onClick={() => void remove({ params: { id: player.id }, body: { tag } }).catch(showFailure)}
        >
          {tag}
        </Button>
      ))}
      <PanelButton
        variant="ghost"
        size="sm"
        icon={<Tag />}
        panel={(close) => <TagPanel player={player} onClose={close} />}
      >
        Add tag
      </PanelButton>
    </>
  );
}
