import { selectAppDetails, useAppSelector } from '@pavilion/session';
import { useSite } from './site-context';

/** With play money the visitor is likely the operator too, trying the whole product. Null where no link is offered. */
export function useBackOfficeUrl(path: string): string | null {
  const { brand, connection } = useSite();
  const isClosed = useAppSelector(selectAppDetails)?.NO_BACK_OFFICE;
  if (brand.moneyMode !== 'play' || connection.isProviderMode || isClosed) return null;
  return `${connection.apiUrl.replace(/\/api\/?$/, '')}/backoffice${path}`;
}
