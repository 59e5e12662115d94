export interface PictureOptions {
  format?: 'png' | 'jpeg' | 'webp';
  width?: number;
  height?: number;
  colour?: string;
}

/** A real picture of one colour, to upload. */
export async function picture({
  format = 'png',
  width = 64,
  height = 40,
  colour = 'teal',
}: PictureOptions = {}) {
  const { default: sharp } = await import('sharp');
  return sharp({ create: { width, height, channels: 3, background: colour } })
    .toFormat(format)
    .toBuffer();
}

export const smallPdf = () =>
  Buffer.from(
    [
      '%PDF-1.4',
      '1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj',
      '2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj',
      '3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200]>> endobj',
      'trailer <</Root 1 0 R>>',
      '%%EOF',
    ].join('\n'),
  );
