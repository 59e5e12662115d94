import { useAppDispatch } from '@pavilion/session';
import { type FetchedFile, useFetchedFile } from './core/use-fetched-file';
import { fetchFile } from './files';

/** A file that the player sent, which needs the token. Only a picture has a `pictureUrl`: for a PDF, offer `saveFile`. */
export function useProtectedFile(path: string): Omit<FetchedFile, 'href'> & { pictureUrl?: string } {
  const dispatch = useAppDispatch();
  const { href, ...fetched } = useFetchedFile(path, () => dispatch(fetchFile({ path, quiet: true })));
  return { ...fetched, pictureUrl: fetched.file?.type.startsWith('image/') ? href : undefined };
}
