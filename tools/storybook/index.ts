export { findChanges } from './changes/find-changes';
export { writeChangesPage } from './changes/write-page';
export { entriesOf } from './player/entries';
export { hostBuild } from './player/host-build';
export { BROWSER_ARGS, openStoryWindow } from './player/story-window';
