import { useBrand, useFormat } from '@pavilion/app-kit';
import { EXCLUDED_COUNTRIES, onlyPhoneCountries } from '@pavilion/contract/accounts';
import { PhoneField, type PhoneFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The phone field, with the brand's countries. */
export function MobileField(props: Omit<PhoneFieldProps, 'label' | 'locale' | 'texts'>): ReactNode {
  const { t } = useTranslation('auth');
  const { locale } = useFormat();
  const { phoneCountries, defaultPhoneCountry } = useBrand();
  const only = onlyPhoneCountries(phoneCountries);
  return (
    <PhoneField
      required
      name="mobileNumber"
      label={t('fields.mobile')}
      locale={locale}
      defaultCountry={defaultPhoneCountry ?? only?.[0]}
      onlyCountries={only}
      excludedCountries={EXCLUDED_COUNTRIES}
      texts={{ country: t('phone.country'), search: t('phone.search'), noMatch: t('phone.noMatch') }}
      {...props}
    />
  );
}
