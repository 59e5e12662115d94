export { LinkedThreadPage, ThreadPage } from './thread-pages';
export { ThreadsPage } from './threads-page';
