import { useEffect, useEffectEvent, useState } from 'react';
import type { ApiError, Reply } from './api-error';

/** It is loading while it has neither file nor error. */
export interface FetchedFile {
  file?: File;
  /** The file's address in this page, for as long as the component is mounted. */
  href?: string;
  error?: ApiError;
  retry: () => void;
}

/** Fetches the file at `address` once, and again only if asked. */
export function useFetchedFile(
  address: string,
  fetchFile: (address: string) => Promise<Reply<File>>,
): FetchedFile {
  const [attempt, setAttempt] = useState(0);
  const [fetched, setFetched] = useState<Omit<FetchedFile, 'retry'>>({});
  const load = useEffectEvent(fetchFile);

  useEffect(() => {
    let isWanted = true;
    let href: string | undefined;
    void load(address).then(({ data: file, error }) => {
      if (!isWanted) return;
      href = file && URL.createObjectURL(file);
      setFetched({ file, href, error });
    });
    return () => {
      isWanted = false;
      if (href) URL.revokeObjectURL(href);
      setFetched({});
    };
  }, [address, attempt]);

  return { ...fetched, retry: () => setAttempt(attempt + 1) };
}
