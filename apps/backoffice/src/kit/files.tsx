import { saveFile, useFetchedFile } from '@pavilion/api-client/core';
import {
  Button,
  type ButtonProps,
  Card,
  EmptyState,
  ErrorState,
  IconButton,
  Skeleton,
} from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Download, ExternalLink, FileX, RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useFileFetch } from './calls';
import styles from './files.module.css';
import { showFailure } from './form';

interface DownloadButtonProps extends ButtonProps {
  /** Make it with `urlOf`. */
  url: string;
  /** Awaited before the file is fetched. */
  prepare?: () => Promise<unknown>;
}

/** Saves an export. */
export function DownloadButton({
  url,
  prepare,
  children = 'Export CSV',
  ...look
}: DownloadButtonProps): ReactElement {
  const fetchFile = useFileFetch();
  const [isBusy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    await prepare?.();
    const { data, error } = await fetchFile(url);
    if (error) showFailure(error);
    else saveFile(data);
    setBusy(false);
  }
  return (
    <Button variant="secondary" icon={<Download />} busy={isBusy} onClick={() => void save()} {...look}>
      {children}
    </Button>
  );
}

/** An uploaded picture or PDF. It is fetched once, since every fetch goes in the staff log. */
export function DocumentView({ url, title }: { url: string; title: string }): ReactElement {
  const [turns, setTurns] = useState(0);
  const [isZoomed, setZoomed] = useState(false);
  const { file, href, error, retry } = useFetchedFile(url, useFileFetch());
  const isPdf = file?.type === 'application/pdf';
  const isRemoved = error?.code === 'FILE_REMOVED';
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
        {isRemoved && <EmptyState icon={<FileX />} title={error.message} />}
        {error && !isRemoved && (
          <ErrorState
            title="The document could not be loaded"
            description={error.message}
            retryLabel="Try again"
            onRetry={retry}
          />
        )}
        {!error && !href && <Skeleton height="100%" />}
        {href && isPdf && <iframe src={href} title={title} />}
        {href && !isPdf && <img src={href} alt={title} style={{ rotate: `${turns * 90}deg` }} />}
      </div>
    </Card>
  );
}
