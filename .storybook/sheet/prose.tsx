import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { SELECT_STORY } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** `to` is the id of a story, or of a component for its first page. */
function StoryLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  // Following the address would load Storybook afresh, and lose the toolbar's choices.
  function select(event: MouseEvent): void {
    if (parent === window || parent !== top || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    addons.getChannel().emit(SELECT_STORY, { storyId: to });
  }
  return (
    <a href={`./?path=/story/${to}`} target="_top" onClick={select}>
      {children}
    </a>
  );
}

/** Text that may hold `code`, **a control's name** and [links](to-a-story-id). */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split(/(`.+?`|\*\*.+?\*\*|\[.+?\]\([\w-]+\))/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('`')) return <code key={index}>{part.slice(1, -1)}</code>;
    if (part.startsWith('*')) return <b key={index}>{part.slice(2, -2)}</b>;
    const [text, to = ''] = part.slice(1, -1).split('](');
    return (
      <StoryLink key={index} to={to}>
        {text}
      </StoryLink>
    );
  });
}
