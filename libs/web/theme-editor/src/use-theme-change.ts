import type { BrandTheme } from '@pavilion/theme';
import { useEffect, useRef } from 'react';

/** Changes some fields of the latest theme, so that a slow upload does not undo what was edited meanwhile. */
export function useThemeChange(
  theme: BrandTheme,
  onChange: (theme: BrandTheme) => void,
): (fields: Partial<BrandTheme>) => void {
  const latest = useRef({ theme, onChange });
  useEffect(() => {
    latest.current = { theme, onChange };
  });
  return (fields) => {
    const entries = Object.entries({ ...latest.current.theme, ...fields });
    const given = entries.filter(([, value]) => value !== undefined);
    latest.current.onChange(Object.fromEntries(given) as unknown as BrandTheme);
  };
}
