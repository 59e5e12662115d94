import { MAX_GAME_POSITION, type StaffGame } from '@pavilion/contract/casino';
import { Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  figureOf,
  figureThat,
  FormPanel,
  PanelButton,
  showFailure,
  usePost,
  useRecordForm,
} from '../../kit';

interface GameProps {
  brandId: string;
  game: StaffGame;
}

const WORDS = {
  isFeatured: { on: 'featured', off: 'no longer featured' },
  isEnabled: { on: 'enabled', off: 'disabled' },
};

type GameSwitchProps = GameProps & { setting: keyof typeof WORDS };

export function GameSwitch({ brandId, game, setting }: GameSwitchProps): ReactElement {
  const save = usePost('/admin/casino/games/:gameId');
  const { on, off } = WORDS[setting];
  function change(isOn: boolean): void {
    save({ params: { gameId: game.gameId }, body: { brandId, [setting]: isOn } }).then(
      () => confirmDone(`${game.name} is ${isOn ? on : off}`),
      showFailure,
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
  position: figureThat(
    (position) => Number.isInteger(position) && position >= 1 && position <= MAX_GAME_POSITION,
    POSITION_RULE,
  ),
});

function PositionPanel({ brandId, game, onClose }: GameProps & { onClose: () => void }): ReactElement {
  const save = usePost('/admin/casino/games/:gameId');
  const form = useRecordForm({
    record: { position: game.position },
    valuesOf: ({ position }) => ({ position: String(position ?? '') }),
    schema,
    async onSubmit({ position }, seen) {
      await save({
        params: { gameId: game.gameId },
        body: { brandId, position: figureOf(position) ?? null, seen },
      });
      confirmDone('Position saved');
      onClose();
    },
  });
  return (
    <FormPanel
      title={game.name}
      description="Lower positions come first in the lobby."
      form={form}
      submitLabel="Save"
      onClose={onClose}
    >
      <TextField
        label="Position"
        hint={POSITION_RULE}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('position')}
      />
    </FormPanel>
  );
}

export function PositionButton(props: GameProps): ReactElement {
  const { name, position } = props.game;
  return (
    <PanelButton
      variant="secondary"
      size="sm"
      panel={(close) => <PositionPanel {...props} onClose={close} />}
    >
      {position ?? 'Set'}
      <span className="visually-hidden"> position of {name}</span>
    </PanelButton>
  );
}
