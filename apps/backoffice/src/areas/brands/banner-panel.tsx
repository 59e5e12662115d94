import { type NewBanner, SITE_PATH_PATTERN, SITE_TEXT_MAX } from '@pavilion/contract/site';
import { Banner, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object, type Schema, string } from 'yup';
import {
  confirmDone,
  FieldRow,
  FormPanel,
  languageName,
  mainText,
  PictureField,
  tidied,
  useForm,
  withEveryLanguage,
  wordingSchema,
} from '../../kit';

const schemaFor = (languages: readonly string[]): Schema =>
  object({
    image: string().required('Choose a picture.'),
    link: string().trim().matches(SITE_PATH_PATTERN, {
      message: 'Give a path on the site, such as /inplay.',
      excludeEmptyString: true,
    }),
    title: wordingSchema(languages, SITE_TEXT_MAX.bannerTitle, 'Give a title in at least one language.'),
    text: wordingSchema(languages, SITE_TEXT_MAX.bannerText),
  });

interface BannerPanelProps {
  brandId: string;
  languages: readonly string[];
  banner?: NewBanner;
  save: (banner: NewBanner) => Promise<unknown>;
  onClose: () => void;
}

export function BannerPanel({ brandId, languages, banner, save, onClose }: BannerPanelProps): ReactElement {
  const form = useForm({
    initialValues: {
      image: banner?.image ?? '',
      link: banner?.link ?? '',
      title: withEveryLanguage(languages, banner?.title),
      text: withEveryLanguage(languages, banner?.text),
    },
    schema: schemaFor(languages),
    async onSubmit({ image, link, title, text }) {
      await save({ image, link: link.trim() || null, title: tidied(title), text: tidied(text) });
      confirmDone('Banner published');
      onClose();
    },
  });
  const { image, title, text } = form.values;
  return (
    <FormPanel
      title={banner ? 'Edit the banner' : 'New banner'}
      description="A player whose language is left empty gets the brand’s default one, or else another."
      onClose={onClose}
      form={form}
      submitLabel="Publish"
    >
      {image && <Banner eager image={image} title={mainText(title)} text={mainText(text)} />}
      <PictureField
        brandId={brandId}
        kind="banner"
        label="Picture"
        hint="About 2:1 and dark, with the left half clear for the words."
        error={form.field('image').error}
        onUploaded={(url) => void form.setFieldValue('image', url)}
      />
      <TextField label="Link" placeholder="/inplay" autoCapitalize="none" {...form.field('link')} />
      {languages.map((language) => (
        <FieldRow key={language}>
          <TextField
            label={`${languageName(language)} title`}
            lang={language}
            {...form.field(`title.${language}`)}
          />
          <TextField
            label={`${languageName(language)} text`}
            lang={language}
            {...form.field(`text.${language}`)}
          />
        </FieldRow>
      ))}
    </FormPanel>
  );
}
