import type { DocsContainerProps } from '@storybook/addon-docs/blocks';
import { lazy, type PropsWithChildren, type ReactElement } from 'react';

// Only a docs page needs these, and they are large.
const Container = lazy(async () => ({ default: (await import('./themed-container')).ThemedContainer }));
const Page = lazy(async () => ({ default: (await import('./component-page')).ComponentPage }));

export const docs = {
  container: (props: PropsWithChildren<DocsContainerProps>): ReactElement => <Container {...props} />,
  page: (): ReactElement => <Page />,
};
