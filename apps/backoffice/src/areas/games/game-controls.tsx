import { MAX_GAME_POSITION, type StaffGame } from '@pavilion/contract/casino';
import { Button, showToast, Switch, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object, string } from 'yup';
import { confirmDone, Form, messageOf, Panel, useForm, usePost } from '../../kit';

interface GameProps {
  brandId: string;
  game: StaffGame;
}

const WORDS = {
  isFeatured: { on: 'featured', off: 'no longer featured' },
  isEnabled: { on: 'enabled', off: 'disabled' },
};

export function GameSwitch({
  brandId,
  game,
  setting,
}: GameProps & { setting: keyof typeof WORDS }): ReactElement {
  const save = usePost('/admin/casino/games/:gameId');
  const { on, off } = WORDS[setting];
  function change(isOn: boolean): void {
    save({ params: { gameId: game.gameId }, body: { brandId, [setting]: isOn } }).then(
      () => confirmDone(`${game.name} is ${isOn ? on : off}`),
      (error: unknown) => showToast({ kind: 'error', message: messageOf(error) }),
    );
  }
  return (
    <Switch
      label={
        <span className="visually-hidden">
          {game.name} is {on}
        </span>
      }
      checked={game[setting]}
      onChange={({ target }) => change(target.checked)}
    />
  );
}

const POSITION_RULE = `A whole number from 1 to ${MAX_GAME_POSITION}, or empty for none.`;
const schema = object({
  position: string()
    .trim()
    .test(
      'position',
      POSITION_RULE,
      (text) => !text || (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_GAME_POSITION),
    ),
});

function PositionForm({ brandId, game, onDone }: GameProps & { onDone: () => void }): ReactElement {
  const save = usePost('/admin/casino/games/:gameId');
  const form = useForm({
    initialValues: { position: String(game.position ?? '') },
    schema,
    async onSubmit({ position }) {
      await save({
        params: { gameId: game.gameId },
        body: { brandId, position: position.trim() ? Number(position) : null },
      });
      confirmDone('Position saved');
      onDone();
    },
  });
  return (
    <Form form={form} submitLabel="Save">
      <TextField
        label="Position"
        hint={POSITION_RULE}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('position')}
      />
    </Form>
  );
}

export function PositionButton(props: GameProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { name, position } = props.game;
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        {position ?? 'Set'}
        <span className="visually-hidden"> position of {name}</span>
      </Button>
      {isOpen && (
        <Panel
          title={name}
          description="Lower positions come first in the lobby."
          onClose={() => setOpen(false)}
        >
          <PositionForm {...props} onDone={() => setOpen(false)} />
        </Panel>
      )}
    </>
  );
}
