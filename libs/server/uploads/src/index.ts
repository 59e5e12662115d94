export type { CleanFile } from './clean-file';
export { createUploads, type FileVerdict, type Uploads } from './uploads';
