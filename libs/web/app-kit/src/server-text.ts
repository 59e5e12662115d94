import type { ErrorParams } from '@pavilion/contract';
import type { i18n } from 'i18next';
import { useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { APP_KIT } from './i18n';
import type { Site } from './site';
import { useSite } from './site-context';

/** An error or a notice as the server sends it: English text, and a code for the other languages. */
export interface ServerText {
  title?: string;
  message?: string;
  code?: string;
  params?: ErrorParams;
}

export interface NoticeText {
  title?: string;
  message: string;
}

export const namespacesOf = (site: Site): string[] => [...site.namespaces, APP_KIT];

/** Searches the namespaces that are loaded. */
export function translateServerText(i18n: i18n, ns: string[], text: ServerText): NoticeText {
  const { code } = text;
  // A settled market's name is English, and `marketType` says which translated name replaces it.
  const marketKey = `marketName.${text.params?.['marketType']}`;
  // A copy, because the store freezes what it holds and i18next writes to the values of a nested text.
  const params = { ...text.params };
  if (i18n.exists(marketKey, { ns })) params['market'] = i18n.t(marketKey, { ns, replace: params });
  const find = (key: string): string | undefined =>
    typeof code === 'string' && /^\w+$/.test(code) && i18n.exists(key, { ns })
      ? i18n.t(key, { ns, replace: params, context: params['context']?.toString() })
      : undefined;
  return {
    title: find(`notices.${code}.title`) ?? text.title,
    message:
      find(`notices.${code}.message`) ??
      find(`errors.${code}`) ??
      (text.message || i18n.t('fallback', { ns: APP_KIT })),
  };
}

const isLoaded = (i18n: i18n, ns: string[], code: string | undefined): boolean =>
  !code || i18n.exists([`errors.${code}`, `notices.${code}.message`], { ns });

/** Fetches no more than it must: while offline each fetch fails, and its texts are lost until the next reload. */
export async function loadServerText(i18n: i18n, ns: string[], { code }: ServerText): Promise<void> {
  await i18n.loadNamespaces(APP_KIT);
  if (!isLoaded(i18n, ns, code)) await i18n.loadNamespaces(ns);
}

/** Words a failed call's error. A code of another feature, such as a guard's, fetches that feature's texts. */
export function useErrorText(): (error: unknown) => string {
  const site = useSite();
  const { i18n } = useTranslation(APP_KIT);
  const [hasEveryText, setHasEveryText] = useState(false);
  return useCallback(
    (error) => {
      const [text, ns] = [(error ?? {}) as ServerText, namespacesOf(site)];
      if (hasEveryText || isLoaded(i18n, ns, text.code)) return translateServerText(i18n, ns, text).message;
      void i18n.loadNamespaces(ns).then(() => setHasEveryText(true));
      // Not the server's own message, which is English and holds raw amounts and dates.
      return '…';
    },
    [i18n, site, hasEveryText],
  );
}

/** Words a notice from any area. It suspends until every library's texts are loaded. */
export function useNoticeText(): (notice: ServerText) => NoticeText {
  const site = useSite();
  const namespaces = useMemo(() => namespacesOf(site), [site]);
  const { i18n } = useTranslation(namespaces);
  return useCallback((notice) => translateServerText(i18n, namespaces, notice), [i18n, namespaces]);
}

/** Names a market outside the feature that has its texts. It suspends until every library's texts are loaded. */
export function useMarketName(): (market: { name: string; key: string | null; params?: object }) => string {
  const site = useSite();
  const ns = useMemo(() => namespacesOf(site), [site]);
  const { i18n } = useTranslation(ns);
  return ({ name, key, params }) => {
    const path = `marketName.${key}`;
    const translated = i18n.exists(path, { ns }) ? i18n.t(path, { ns, replace: { ...params } }) : name;
    return translated.includes('{{') ? name : translated;
  };
}
