import { useBrand } from '@pavilion/app-kit';
import { type Wording, wordingIn } from '@pavilion/contract';
import { useTranslation } from 'react-i18next';

/** Written by staff in some of the languages. Another provider may send one plain text. */
type StaffText = Wording | string | null | undefined;

export function useStaffText(): (text: StaffText) => string | undefined {
  const { language } = useTranslation().i18n;
  const brand = useBrand();
  return (text) => (typeof text === 'string' ? text : wordingIn(text ?? {}, language, brand));
}
