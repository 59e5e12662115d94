import { useAppDispatch } from '@pavilion/session';
import { useEffect, useState } from 'react';
import type { ApiError } from './core/api-error';
import { fetchFile } from './files';

export interface ProtectedFile {
  file?: File;
  /** For an <img>. A PDF has none: offer `saveFile(file)`. */
  pictureUrl?: string;
  error?: ApiError;
  retry: () => void;
}

/** A file of ours that needs the token, such as `/uploads/7`. It is loading while it has neither file nor error. */
export function useProtectedFile(path: string | null): ProtectedFile {
  const dispatch = useAppDispatch();
  const [attempt, setAttempt] = useState(0);
  const [loaded, setLoaded] = useState<Omit<ProtectedFile, 'retry'>>({});

  useEffect(() => {
    if (!path) return;
    let isWanted = true;
    let pictureUrl: string | undefined;
    void dispatch(fetchFile({ path, quiet: true })).then(({ data: file, error }) => {
      if (!isWanted) return;
      if (file?.type.startsWith('image/')) pictureUrl = URL.createObjectURL(file);
      setLoaded({ file, pictureUrl, error });
    });
    return () => {
      isWanted = false;
      if (pictureUrl) URL.revokeObjectURL(pictureUrl);
      setLoaded({});
    };
  }, [dispatch, path, attempt]);

  return { ...loaded, retry: () => setAttempt(attempt + 1) };
}
