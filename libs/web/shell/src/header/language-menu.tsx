import { useBrand } from '@pavilion/app-kit';
import { setLanguage, useAppDispatch } from '@pavilion/session';
import { buttonClass, Menu } from '@pavilion/ui-kit';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

// Each in its own words, so that anyone can find theirs.
const NAMES: Record<string, string> = { en: 'English', fr: 'Français', it: 'Italiano', es: 'Español' };
const nameOf = (language: string): string =>
  (NAMES[language] ??= (
    new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language
  ).replace(/^\p{Script=Latin}|^\p{Script=Cyrillic}/u, (first) => first.toLocaleUpperCase(language)));

export interface LanguageMenuProps {
  variant: 'ghost' | 'secondary';
  align: 'start' | 'end';
}

export function LanguageMenu({ variant, align }: LanguageMenuProps): ReactNode {
  const { t, i18n } = useTranslation('shell');
  const dispatch = useAppDispatch();
  const { languages } = useBrand();
  const name = nameOf(i18n.language);
  if (languages.length < 2) return null;
  return (
    <Menu
      label={t('language', { name })}
      align={align}
      triggerClassName={buttonClass({ variant, size: 'sm' })}
      trigger={
        <>
          <Globe />
          {name}
        </>
      }
      items={languages.map((language) => ({
        id: language,
        label: <span lang={language}>{nameOf(language)}</span>,
        checked: language === i18n.language,
        onSelect: () => dispatch(setLanguage(language)),
      }))}
    />
  );
}
