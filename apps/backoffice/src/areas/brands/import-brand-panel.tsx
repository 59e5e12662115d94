import { MAX_BRAND_EXPORT_BYTES } from '@pavilion/contract/studio';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { Panel, UploadField, usePost } from '../../kit';

const TEXTS = {
  choose: 'Choose or drop the file',
  remove: 'Remove',
  tooLarge: `Choose a file of ${MAX_BRAND_EXPORT_BYTES / 1_000_000} MB at most.`,
  wrongType: 'Choose the JSON file that Export saved.',
  uploading: 'Importing',
};

export function ImportBrandPanel({ onClose }: { onClose: () => void }): ReactElement {
  const post = usePost('/admin/brands/import');
  const navigate = useNavigate();
  async function upload(file: File): Promise<void> {
    const { id } = await post({ body: { file } });
    await navigate(`/brands/${id}/studio`);
  }
  return (
    <Panel
      title="Import a brand"
      description="It arrives as a private draft, with its pictures, pages and texts."
      onClose={onClose}
    >
      <UploadField
        label="Brand file"
        hint="The file that Export saved in a studio, here or on another installation."
        accept=".json,application/json"
        maxBytes={MAX_BRAND_EXPORT_BYTES}
        texts={TEXTS}
        upload={upload}
      />
    </Panel>
  );
}
