import { notifyDone } from '@pavilion/app-kit';
import type { Preferences } from '@pavilion/contract/accounts';
import { profileReceived, selectProfile, useAppDispatch } from '@pavilion/session';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { updatePreferences } from '../endpoints';

export interface PreferenceSaver {
  save(changes: Partial<Preferences>): Promise<void>;
  /** What is on its way to the server. */
  saving?: Partial<Preferences>;
}

export function useSavePreferences(): PreferenceSaver {
  const { t } = useTranslation('account');
  const dispatch = useAppDispatch();
  const [saving, setSaving] = useState<Partial<Preferences>>();
  return {
    saving,
    async save(changes) {
      setSaving(changes);
      // Not through `useAction`, which would ignore a second choice made before the first is answered.
      const { data: preferences } = await dispatch(updatePreferences({ body: changes }, { isAwaited: true }));
      setSaving((latest) => (latest === changes ? undefined : latest));
      if (!preferences) return;
      dispatch((_dispatch, getState) =>
        dispatch(profileReceived({ ...selectProfile(getState()), preferences })),
      );
      notifyDone(t('preferences.saved'));
    },
  };
}
