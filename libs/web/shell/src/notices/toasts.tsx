import { loadServerText, namespacesOf, onNotice, translateServerText, useSite } from '@pavilion/app-kit';
import type { SessionState } from '@pavilion/session';
import { dismissToasts, showToast, Toaster } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { firstInteraction } from '../runtime/first-interaction';

/** Shows what `notify` is given, in the player's language. */
export function Toasts(): ReactNode {
  const { t } = useTranslation('shell');
  const site = useSite();
  const store = useStore<SessionState>();
  const navigate = useNavigate();
  const open = useEffectEvent((link: string) => void navigate(link));

  useEffect(
    () =>
      onNotice(async ({ kind, isBrief, link, ...text }) => {
        const namespaces = namespacesOf(site);
        if (text.code || !text.message) await loadServerText(site.i18n, namespaces, text);
        const action = link ? { label: t('open'), onClick: () => open(link) } : undefined;
        showToast({ kind, brief: isBrief, action, ...translateServerText(site.i18n, namespaces, text) });
      }),
    [site, t],
  );

  // The words for a lost connection cannot be fetched once it is lost.
  useEffect(() => void firstInteraction().then(() => loadServerText(site.i18n, [], {})), [site]);

  // The last player's news leaves with them, at once, so that the toast that says why can follow.
  useEffect(() => {
    let seen = store.getState().auth.departures;
    return store.subscribe(() => {
      const { departures } = store.getState().auth;
      if (departures !== seen) dismissToasts();
      seen = departures;
    });
  }, [store]);

  return <Toaster label={t('toasts')} closeLabel={t('close')} />;
}
