import { MAX_LANGUAGES } from '@pavilion/contract';
import { type LanguageReport, MAX_LANGUAGE_FILE_BYTES } from '@pavilion/contract/studio';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { DownloadButton, languageName, Row, UploadField, urlOf, useQuietPost } from '../../../kit';
import type { Editor } from '../editor';
import { setOffered, setTextFiles } from './language-edits';
import { UploadReport } from './upload-report';

const PATH = '/admin/brands/:brandId/language-files';

const TEXTS = {
  choose: 'Choose or drop the translated file',
  remove: 'Remove',
  tooLarge: `Choose a file of ${MAX_LANGUAGE_FILE_BYTES / 1_000_000} MB at most.`,
  wrongType: 'Choose the PO file, whose name ends in .po.',
  uploading: 'Checking',
};

/** Every text as one file: out to a translator, and back. */
export function LanguageFile({ editor, language }: { editor: Editor; language: string }): ReactElement {
  const post = useQuietPost(PATH);
  const [reports, setReports] = useState<LanguageReport[]>([]);
  const params = { brandId: editor.draft.id };
  const latest = useRef(editor);
  useLayoutEffect(() => {
    latest.current = editor;
  });

  async function upload(file: File): Promise<void> {
    const report = await post({ params, body: { language, file } });
    const { languages, texts } = latest.current.brand;
    const isNew = !texts?.[language] && !languages.includes(language) && languages.length < MAX_LANGUAGES;
    setTextFiles(latest.current, language, report.files);
    if (isNew && report.taken > 0) setOffered(latest.current, language, true);
    setReports([...reports, report]);
  }

  const report = reports.at(-1);
  return (
    <>
      <Row>
        <DownloadButton url={urlOf(PATH, { params, query: { language } })}>
          Download the {languageName(language)} file
        </DownloadButton>
      </Row>
      <UploadField
        hideLabel
        label="Translated file"
        accept=".po,.pot,.txt"
        maxBytes={MAX_LANGUAGE_FILE_BYTES}
        texts={TEXTS}
        upload={upload}
      />
      {report && <UploadReport key={reports.length} report={report} />}
    </>
  );
}
