import { useBrand, useFormat } from '@pavilion/app-kit';
import { EXCLUDED_COUNTRIES, onlyPhoneCountries, phoneCountriesFor } from '@pavilion/contract/accounts';
import { PhoneField, type PhoneFieldProps } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface MobileFieldProps extends Omit<PhoneFieldProps, 'label' | 'locale' | 'texts'> {
  purpose?: 'register' | 'reset';
}

/** The phone field, with the brand's countries. */
export function MobileField({ purpose = 'register', ...props }: MobileFieldProps): ReactNode {
  const { t } = useTranslation('auth');
  const { locale } = useFormat();
  const brand = useBrand();
  return (
    <PhoneField
      required
      name="mobileNumber"
      label={t('fields.mobile')}
      locale={locale}
      defaultCountry={brand.defaultPhoneCountry ?? onlyPhoneCountries(brand.phoneCountries)?.[0]}
      onlyCountries={onlyPhoneCountries(phoneCountriesFor(purpose, brand))}
      excludedCountries={EXCLUDED_COUNTRIES}
      texts={{ country: t('phone.country'), search: t('phone.search'), noMatch: t('phone.noMatch') }}
      {...props}
    />
  );
}
