import { HEIC_ACCEPT } from '@pavilion/contract';
import { type BrandPictureKind, MAX_BRAND_PICTURE_BYTES } from '@pavilion/contract/site';
import { FileField } from '@pavilion/ui-kit';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { usePost } from './calls';
import { messageOf } from './send';

/** Spread it on a `FileField` that takes a brand's picture. */
export const PICTURE_FILES = {
  accept: `image/png,image/jpeg,image/webp,image/svg+xml,${HEIC_ACCEPT}`,
  maxBytes: MAX_BRAND_PICTURE_BYTES,
  texts: {
    choose: 'Choose or drop a picture',
    remove: 'Remove',
    tooLarge: `Choose a picture of ${MAX_BRAND_PICTURE_BYTES / 1_000_000} MB at most.`,
    wrongType: 'Choose a PNG, JPEG, HEIC, WebP or SVG picture.',
    uploading: 'Uploading',
  },
};

type UploadFieldProps = Omit<ComponentProps<typeof FileField>, 'file' | 'onFileChange' | 'progress'> & {
  /** A rejection is shown at the field. */
  upload: (file: File) => Promise<unknown>;
};

/** Uploads as soon as a file is chosen. */
export function UploadField({ upload, error, ...field }: UploadFieldProps): ReactElement {
  const [sending, setSending] = useState<File | null>(null);
  const [problem, setProblem] = useState<string>();

  async function send(file: File | null): Promise<void> {
    if (!file) return;
    setSending(file);
    setProblem(undefined);
    await upload(file).catch((failure: unknown) => setProblem(messageOf(failure)));
    setSending(null);
  }

  return (
    <FileField
      {...field}
      file={sending}
      progress={sending ? 0 : undefined}
      error={problem ?? error}
      onFileChange={(file) => void send(file)}
    />
  );
}

interface PictureFieldProps extends Pick<
  UploadFieldProps,
  'label' | 'hint' | 'error' | 'hideLabel' | 'className'
> {
  brandId: string;
  kind: BrandPictureKind;
  onUploaded: (url: string) => void;
}

/** Players see the picture only once its address is saved. */
export function PictureField({ brandId, kind, onUploaded, ...field }: PictureFieldProps): ReactElement {
  const post = usePost('/admin/brands/:brandId/pictures');
  const upload = async (picture: File): Promise<void> =>
    onUploaded((await post({ params: { brandId }, body: { kind, picture } })).url);
  return <UploadField {...PICTURE_FILES} {...field} upload={upload} />;
}
