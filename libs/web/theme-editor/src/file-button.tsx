import { Button } from '@pavilion/ui-kit';
import { Upload } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import styles from './controls.module.css';

interface FileButtonProps {
  label: string;
  accept: string;
  /** If it throws, the error's message shows under the button. */
  onFile: (file: File) => Promise<void>;
}

/** Takes one file and acts on it at once. */
export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function take({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // Lets the same file be chosen again once it is mended.
    target.value = '';
    if (!file) return;
    setBusy(true);
    setRefusal(undefined);
    try {
      await onFile(file);
    } catch (error) {
      setRefusal((error as Error).message);
    }
    setBusy(false);
  }

  return (
    <div className={styles.group}>
      <input ref={input} type="file" hidden aria-label={label} accept={accept} onChange={take} />
      <Button
        variant="secondary"
        size="sm"
        icon={<Upload />}
        busy={isBusy}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      {refusal && (
        <p className={styles.error} role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
