import { FileImage, FileText } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import styles from './file-field.module.css';

/** The picture itself, or an icon for a file that the browser cannot draw. */
export function FilePreview({ file }: { file: File }): ReactElement {
  const [undrawable, setUndrawable] = useState<File>();
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  // Only some browsers draw HEIC, and the others may not know its type.
  const isPicture = file.type.startsWith('image/') || /\.hei[cf]$/i.test(file.name);
  const Icon = isPicture ? FileImage : FileText;
  const canDraw = isPicture && file !== undrawable && 'createObjectURL' in URL;
  return (
    <span className={styles.preview}>
      {canDraw ? <img ref={show} alt="" onError={() => setUndrawable(file)} /> : <Icon />}
    </span>
  );
}
