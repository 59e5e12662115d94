import type { PreviewMessage, PreviewReady } from '@pavilion/contract/studio';
import { Button, Notice, Spinner } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import styles from './preview.module.css';

const DEVICES = { phone: { width: 390, height: 800 }, desktop: { width: 1280, height: undefined } };
export type Device = keyof typeof DEVICES;

const SLOW_AFTER_MS = 20_000;

/** An element's size, as it last was while it showed. */
function useRoom(): [RefObject<HTMLDivElement | null>, DOMRectReadOnly | undefined] {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<DOMRectReadOnly>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setRoom(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}

interface PreviewFrameProps {
  src: string;
  device: Device;
  message: PreviewMessage;
  onRetry: () => void;
}

/** The real site at a device's width, scaled to fit. */
export function PreviewFrame({ src, device, message, onRetry }: PreviewFrameProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  const [stage, room] = useRoom();
  /** How often the page has said that it listens, which it does again after a reload. */
  const [starts, setStarts] = useState(0);
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    function hear({ source, origin, data }: MessageEvent<PreviewReady | null>): void {
      const isOurs = source === frame.current?.contentWindow && origin === location.origin;
      if (isOurs && data?.type === 'pavilion:preview-ready') setStarts((count) => count + 1);
    }
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER_MS);
    addEventListener('message', hear);
    return () => {
      clearTimeout(timer);
      removeEventListener('message', hear);
    };
  }, []);

  useEffect(() => {
    if (starts > 0) frame.current?.contentWindow?.postMessage(message, location.origin);
  }, [message, starts]);

  useEffect(() => {
    // A phone's scrollbar takes no room.
    const page = frame.current?.contentDocument?.documentElement;
    page?.style.setProperty('scrollbar-width', device === 'phone' ? 'none' : '');
  }, [device, starts]);

  const { width: least, height: most } = DEVICES[device];
  const { width: roomWidth = least, height: roomHeight = 0 } = room ?? {};
  const scale = Math.min(1, roomWidth / least, most && roomWidth > least ? roomHeight / most : 1);
  const width = device === 'phone' ? least : roomWidth / scale;
  const height = Math.min(most ?? Infinity, roomHeight / scale);
  return (
    <div ref={stage} className={styles.stage}>
      <div
        className={clsx(styles.screen, styles[device])}
        style={{ width: width * scale, height: height * scale }}
      >
        <iframe ref={frame} src={src} title="Preview of the site" style={{ width, height, scale }} />
        {starts === 0 && (
          <div className={styles.waiting}>
            {isSlow ? (
              <Notice
                tone="warning"
                action={
                  <Button variant="secondary" size="sm" onClick={onRetry}>
                    Try again
                  </Button>
                }
              >
                The preview has not started. Your changes are still saved.
              </Notice>
            ) : (
              <Spinner />
            )}
          </div>
        )}
      </div>
    </div>
  );
}
