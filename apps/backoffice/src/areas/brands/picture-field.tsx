import { HEIC_ACCEPT } from '@pavilion/contract';
import { type BrandPictureKind, MAX_BRAND_PICTURE_BYTES } from '@pavilion/contract/site';
import { FileField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { messageOf, usePost } from '../../kit';

const TEXTS = {
  choose: 'Choose or drop a picture',
  remove: 'Remove',
  tooLarge: `Choose a picture of ${MAX_BRAND_PICTURE_BYTES / 1_000_000} MB at most.`,
  wrongType: 'Choose a PNG, JPEG, HEIC, WebP or SVG picture.',
  uploading: 'Uploading',
};

/** Where the console can show a picture that a brand's site shows at `address`. */
export const previewOf = (brandId: string, address: string): string =>
  address.replace(/^\/assets\//, `/backoffice/art/${brandId}/`);

interface PictureFieldProps {
  brandId: string;
  kind: BrandPictureKind;
  label: string;
  hint: string;
  error?: string;
  onUploaded: (url: string) => void;
}

/** Uploads as soon as a file is chosen. Players see it only once the form is saved. */
export function PictureField({
  brandId,
  kind,
  error,
  onUploaded,
  ...field
}: PictureFieldProps): ReactElement {
  const upload = usePost('/admin/brands/:brandId/pictures');
  const [sending, setSending] = useState<File | null>(null);
  const [problem, setProblem] = useState<string>();

  async function send(picture: File | null): Promise<void> {
    if (!picture) return;
    setSending(picture);
    setProblem(undefined);
    try {
      onUploaded((await upload({ params: { brandId }, body: { kind, picture } })).url);
    } catch (failure) {
      setProblem(messageOf(failure));
    }
    setSending(null);
  }

  return (
    <FileField
      {...field}
      file={sending}
      progress={sending ? 0 : undefined}
      accept={`image/png,image/jpeg,image/webp,image/svg+xml,${HEIC_ACCEPT}`}
      maxBytes={MAX_BRAND_PICTURE_BYTES}
      texts={TEXTS}
      error={problem ?? error}
      onFileChange={(file) => void send(file)}
    />
  );
}
