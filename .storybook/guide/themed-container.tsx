import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import type { PropsWithChildren, ReactElement } from 'react';
import { themes } from 'storybook/theming';
import { modesOf } from '../panes';

/** Storybook's own tables and frames, in the toolbar's theme. */
export function ThemedContainer(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { context } = props;
  const [mode = 'dark'] = modesOf(context.getStoryContext(context.storyById()).globals.theme);
  return <DocsContainer {...props} theme={themes[mode]} />;
}
