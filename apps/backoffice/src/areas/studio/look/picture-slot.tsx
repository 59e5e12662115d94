import { Button } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Editor } from '../editor';
import styles from './look.module.css';

type PictureName = 'logos' | 'icon' | 'heroArt' | 'sharePicture' | 'bannerArt';

interface ShownProps {
  src: string;
  alt: string;
  shape: 'onDark' | 'onLight' | 'square' | 'wide';
}

export function Shown({ src, alt, shape }: ShownProps): ReactElement {
  return <img className={clsx(styles.picture, styles[shape])} src={src} alt={alt} />;
}

/** Returns an uploaded picture to the one that Pavilion draws, or to the brand app's. */
export function BackToDrawn({
  editor,
  field,
  name,
}: {
  editor: Editor;
  field: PictureName;
  name: string;
}): ReactNode {
  const { origin, drawnFields, definition } = editor.draft;
  const isUploaded = JSON.stringify(definition[field] ?? '').includes('"/api/pictures/');
  if (!isUploaded || drawnFields.includes(field)) return null;
  return (
    <Button
      className={styles.back}
      variant="ghost"
      size="sm"
      icon={<Undo2 />}
      onClick={() => editor.set(field, undefined)}
    >
      Use the {origin === 'studio' ? 'drawn' : 'built-in'} {name}
    </Button>
  );
}
