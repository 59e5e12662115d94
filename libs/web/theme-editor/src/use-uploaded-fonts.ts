import { familyOf, isUploaded, type BrandTheme, type UploadedFont } from '@pavilion/theme';
import { useEffect, useState } from 'react';

/** Every uploaded font that the theme has had, so that trying another does not lose it. They are loaded into this page. */
export function useUploadedFonts({ headingFont, textFont }: BrandTheme): UploadedFont[] {
  const [fonts, setFonts] = useState<UploadedFont[]>([]);
  const unseen = [headingFont, textFont]
    .filter(isUploaded)
    .find(({ url }) => fonts.every((font) => font.url !== url));
  if (unseen) setFonts([...fonts, unseen]);

  useEffect(() => {
    if (!('fonts' in document)) return;
    // The back office's security policy allows no style element to declare them in.
    const faces = fonts.map((font) => new FontFace(familyOf(font), `url(${JSON.stringify(font.url)})`));
    faces.forEach((face) => document.fonts.add(face));
    return () => faces.forEach((face) => document.fonts.delete(face));
  }, [fonts]);
  return fonts;
}
