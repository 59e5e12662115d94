// The manager has its own React, and compiles JSX to calls on this name.
import React, { useEffect, useRef, type ReactElement } from 'react';
import { useGlobals } from 'storybook/manager-api';
import { PANEL_STORY_ID, type Choice, type PanelMessage } from './messages';

const isSame = (first: Choice, second: Choice): boolean =>
  first.brand === second.brand && first.playground === second.playground;

/**
 * The studio's controls need our React and our stylesheets, which only the preview's build has.
 * So the panel is a story in a frame, and this passes the globals between it and Storybook.
 */
export function ManagerPanel(): ReactElement {
  const [{ brand, playground = '' }, updateGlobals] = useGlobals();
  const frame = useRef<HTMLIFrameElement>(null);
  const unanswered = useRef<Choice[]>([]);

  useEffect(() => {
    const choice: Choice = { brand, playground };
    const tell = (): void =>
      frame.current?.contentWindow?.postMessage(
        { playground: 'choice', choice } satisfies PanelMessage,
        origin,
      );
    // The panel's own changes come back late, and must not undo what was typed since.
    const echo = unanswered.current.findIndex((sent) => isSame(sent, choice));
    unanswered.current = echo < 0 ? [] : unanswered.current.slice(echo + 1);
    if (echo < 0) tell();

    const hear = (event: MessageEvent<PanelMessage>): void => {
      if (event.source !== frame.current?.contentWindow) return;
      if (event.data.playground === 'ready') tell();
      if (
        event.data.playground !== 'choice' ||
        isSame(event.data.choice, unanswered.current.at(-1) ?? choice)
      )
        return;
      unanswered.current.push(event.data.choice);
      updateGlobals(event.data.choice);
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, [brand, playground, updateGlobals]);

  return (
    <iframe
      ref={frame}
      title="Playground"
      src={`iframe.html?id=${PANEL_STORY_ID}&viewMode=story&globals=a11y.manual:!true`}
      style={{ display: 'block', width: '100%', height: '100%', border: 0 }}
    />
  );
}
