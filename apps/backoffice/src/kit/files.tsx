import { isApiError, saveFile } from '@pavilion/api-client/core';
import { Button, Card, EmptyState, ErrorState, IconButton, showToast, Skeleton } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Download, ExternalLink, FileX, RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useFileFetch } from './calls';
import styles from './files.module.css';
import { messageOf } from './send';

/** Saves a file, such as a CSV export. Make `url` with `urlOf`. */
export function DownloadButton({ url, label = 'Export CSV' }: { url: string; label?: string }): ReactElement {
  const fetchFile = useFileFetch();
  const [isBusy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    try {
      saveFile(await fetchFile(url));
    } catch (error) {
      showToast({ kind: 'error', message: messageOf(error) });
    }
    setBusy(false);
  }
  return (
    <Button variant="secondary" icon={<Download />} busy={isBusy} onClick={() => void save()}>
      {label}
    </Button>
  );
}

interface Fetched {
  href?: string;
  isPdf?: boolean;
  problem?: string;
  isRemoved?: boolean;
}

function useFetchedFile(url: string, attempt: number): Fetched {
  const fetchFile = useFileFetch();
  const [fetched, setFetched] = useState<Fetched>({});
  useEffect(() => {
    let isCurrent = true;
    let href = '';
    fetchFile(url).then(
      (file) => {
        if (!isCurrent) return;
        href = URL.createObjectURL(file);
        setFetched({ href, isPdf: file.type === 'application/pdf' });
      },
      (error: unknown) =>
        isCurrent &&
        setFetched({
          problem: messageOf(error),
          isRemoved: isApiError(error) && error.code === 'FILE_REMOVED',
        }),
    );
    return () => {
      isCurrent = false;
      URL.revokeObjectURL(href);
      setFetched({});
    };
  }, [fetchFile, url, attempt]);
  return fetched;
}

/** An uploaded picture or PDF. It is fetched once, since every fetch goes in the staff log. */
export function DocumentView({ url, title }: { url: string; title: string }): ReactElement {
  const [attempt, setAttempt] = useState(0);
  const [turns, setTurns] = useState(0);
  const [isZoomed, setZoomed] = useState(false);
  const { href, isPdf, problem, isRemoved } = useFetchedFile(url, attempt);
  const tools = href && (
    <div className={styles.tools}>
      {!isPdf && (
        <>
          <IconButton
            variant="ghost"
            label={`Turn ${title}`}
            icon={<RotateCw />}
            onClick={() => setTurns(turns + 1)}
          />
          <IconButton
            variant="ghost"
            label={`Zoom ${isZoomed ? 'out of' : 'in on'} ${title}`}
            icon={isZoomed ? <ZoomOut /> : <ZoomIn />}
            onClick={() => setZoomed(!isZoomed)}
          />
        </>
      )}
      <IconButton
        variant="ghost"
        label={`Open ${title} in a new tab`}
        icon={<ExternalLink />}
        onClick={() => window.open(href)}
      />
    </div>
  );
  return (
    <Card flush title={title} action={tools}>
      <div
        className={clsx(styles.stage, isPdf && styles.pages, isZoomed && styles.zoomed)}
        role="group"
        aria-label={title}
        tabIndex={isZoomed ? 0 : undefined}
      >
        {isRemoved && <EmptyState icon={<FileX />} title={problem} />}
        {problem && !isRemoved && (
          <ErrorState
            title="The document could not be loaded"
            description={problem}
            retryLabel="Try again"
            onRetry={() => setAttempt(attempt + 1)}
          />
        )}
        {!problem && !href && <Skeleton height="100%" />}
        {href && isPdf && <iframe src={href} title={title} />}
        {href && !isPdf && <img src={href} alt={title} style={{ rotate: `${turns * 90}deg` }} />}
      </div>
    </Card>
  );
}
