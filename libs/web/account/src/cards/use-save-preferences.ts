import { notifyDone } from '@pavilion/app-kit';
import type { Preferences } from '@pavilion/contract/accounts';
import { profileReceived, selectProfile, useAppDispatch } from '@pavilion/session';
import { useTranslation } from 'react-i18next';
import { useUpdatePreferencesMutation } from '../endpoints/settings';

export interface PreferenceSaver {
  save(changes: Partial<Preferences>): Promise<void>;
  /** What is on its way to the server. */
  saving?: Partial<Preferences>;
}

export function useSavePreferences(): PreferenceSaver {
  const { t } = useTranslation('account');
  const dispatch = useAppDispatch();
  const [update, { isLoading, originalArgs }] = useUpdatePreferencesMutation();
  return {
    saving: isLoading ? originalArgs : undefined,
    async save(changes) {
      const { data: preferences } = await update(changes);
      if (!preferences) return;
      dispatch((_dispatch, getState) =>
        dispatch(profileReceived({ ...selectProfile(getState()), preferences })),
      );
      notifyDone(t('preferences.saved'));
    },
  };
}
