import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { createFormat, type Format } from './format';
import { useBrand } from './site-context';

// Shared, because a page of prices has hundreds of cells and an Intl format is slow to make.
const formats = new Map<string, Format>();

export function useFormat(): Format {
  const brand = useBrand();
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const key = [brand.currency, brand.digitGrouping, language].join();
    const format = formats.get(key) ?? createFormat(brand, language);
    formats.set(key, format);
    return format;
  }, [brand, language]);
}
