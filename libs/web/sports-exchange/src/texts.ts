import { mergeTexts } from '@pavilion/app-kit';
import type { Language } from '@pavilion/contract';

/** Every text of the feature. The list is kept out of the manifest, which each page must fetch. */
export const textsIn = (language: Language): ReturnType<typeof mergeTexts> =>
  mergeTexts(
    import(`./light/locales/${language}.json`),
    import(`./score/locales/${language}.json`),
    import(`./tv/locales/${language}.json`),
    import(`./centre/locales/${language}.json`),
    import(`./locales/${language}.json`),
  );
