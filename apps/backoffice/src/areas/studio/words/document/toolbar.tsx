import { buttonClass, IconButton, Menu } from '@pavilion/ui-kit';
import { Bold, ChevronDown, Link, List, ListOrdered, Redo2, Undo2 } from 'lucide-react';
import { toggleMark } from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import type { Command, EditorState } from 'prosemirror-state';
import { type ReactElement, useState } from 'react';
import { CONDITION_NAMES, conditionText, FIGURE_NAMES, GAP_NAMES } from '../page-names';
import {
  blockAt,
  insertFigure,
  insertGap,
  isBold,
  isInBody,
  isInList,
  linkAt,
  setCondition,
  setKind,
  setLink,
  toggleList,
} from './commands';
import styles from './document.module.css';
import { LinkForm } from './link-form';
import { marks, nodes } from './schema';

const KINDS = { paragraph: 'Paragraph', heading: 'Heading', note: 'Note', question: 'Question' };

interface Choice {
  label: string;
  command: Command;
  checked?: boolean;
}

export function Toolbar({
  state,
  run,
}: {
  state: EditorState;
  run: (command: Command) => void;
}): ReactElement {
  const [isLinking, setLinking] = useState(false);
  const { type } = blockAt(state).node;
  const only: string | null = blockAt(state, true).node.attrs['only'] ?? null;
  const link = linkAt(state).mark;
  const bold = toggleMark(marks.bold);

  const tool = (
    label: string,
    icon: ReactElement,
    act: () => void,
    isOn: boolean,
    isPressed?: boolean,
  ): ReactElement => (
    <IconButton
      variant="ghost"
      size="sm"
      label={label}
      icon={icon}
      aria-pressed={isPressed}
      disabled={!isOn}
      // The selection stays in sight.
      onMouseDown={(event) => event.preventDefault()}
      onClick={act}
    />
  );
  const button = (label: string, icon: ReactElement, command: Command, isPressed?: boolean): ReactElement =>
    tool(label, icon, () => run(command), command(state), isPressed);

  const menu = (label: string, shown: string, choices: Choice[], isOn = true): ReactElement => (
    <fieldset disabled={!isOn}>
      <Menu
        label={label}
        align="start"
        triggerClassName={buttonClass({ variant: 'ghost', size: 'sm' })}
        trigger={
          <>
            {shown}
            <ChevronDown aria-hidden />
          </>
        }
        items={choices.map(({ command, ...item }) => ({
          ...item,
          id: item.label,
          onSelect: () => run(command),
        }))}
      />
    </fieldset>
  );
  const inserts = (names: Record<string, string>, insert: (name: string) => Command): Choice[] =>
    Object.entries(names).map(([name, label]) => ({ label, command: insert(name) }));

  const kind = KINDS[type.name as keyof typeof KINDS];
  const kinds = Object.entries(KINDS).map(([name, label]) => ({
    label,
    command: setKind(nodes[name as keyof typeof KINDS]),
    checked: name === type.name,
  }));
  const conditions = [null, ...Object.keys(CONDITION_NAMES)].map((name) => ({
    label: name ? conditionText(name) : 'Always',
    command: setCondition(name),
    checked: name === only,
  }));
  const closeLink = (command: Command = () => false): void => {
    setLinking(false);
    run(command);
  };

  return (
    <div className={styles.toolbar}>
      <div role="group" aria-label="Formatting">
        {menu(`Kind of text: ${kind ?? KINDS.paragraph}`, kind ?? KINDS.paragraph, kinds, kind !== undefined)}
        {button('Bold', <Bold />, bold, isBold(state))}
        {tool('Link', <Link />, () => setLinking(true), bold(state), Boolean(link))}
        {button('Bulleted list', <List />, toggleList(false), isInList(state, false))}
        {button('Numbered list', <ListOrdered />, toggleList(true), isInList(state, true))}
        {button('Undo', <Undo2 />, undo)}
        {button('Redo', <Redo2 />, redo)}
        {menu(
          'Add a detail that the site fills in',
          'Add a detail',
          inserts(GAP_NAMES, insertGap),
          state.selection.$from.parent.inlineContent,
        )}
        {menu('Add a figure that the site works out', 'Add a figure', inserts(FIGURE_NAMES, insertFigure))}
        {menu(
          only ? 'Shown sometimes' : 'Shown always',
          only ? 'Shown sometimes' : 'Shown always',
          conditions,
          isInBody(state),
        )}
      </div>
      {isLinking && (
        <LinkForm
          href={link?.attrs['href']}
          onSet={(href, words) => closeLink(setLink(href, words))}
          onClose={() => closeLink()}
        />
      )}
    </div>
  );
}
