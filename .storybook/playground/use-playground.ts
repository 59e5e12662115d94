import type { Brand } from '@pavilion/app-kit';
import { useEffect, useState } from 'react';
import { brandById } from '../brands';
import { LOADED_ID, loadedBrand, type LoadedBrand } from './loaded-brand';
import type { PanelMessage } from './messages';
import { readSettings, writeSettings, type Settings } from './settings';

/** A dragged picker changes faster than Storybook can rewrite its address. */
const PAUSE_MS = 40;

export interface Playground {
  /** The toolbar's. */
  brandId: string;
  settings: Settings;
  loaded?: LoadedBrand;
  /** The settings name a brand or a font that only another browser keeps. */
  isIncomplete?: boolean;
}

export const ownBrandOf = ({ brandId, loaded }: Playground): Brand =>
  brandId === LOADED_ID && loaded ? loaded.brand : brandById(brandId);

const tell = (message: PanelMessage): void => parent.postMessage(message, origin);

/** The panel's state, kept in step with the manager's globals. */
export function usePlayground(): [Playground, (next: Partial<Playground>) => void] {
  const [state, setState] = useState<{ playground: Playground; isOurs?: boolean }>({
    playground: { brandId: brandById(undefined).id, settings: { changes: {} } },
  });

  useEffect(() => {
    async function hear({ source, data }: MessageEvent<PanelMessage>): Promise<void> {
      if (source !== parent || data.playground !== 'choice') return;
      const { brand, playground: text } = data.choice;
      const settings = await readSettings(text);
      const loaded = settings.loaded ? await loadedBrand(settings.loaded) : undefined;
      const isIncomplete =
        Boolean(settings.loaded && !loaded) || /kept-/.test(text) !== /kept-/.test(writeSettings(settings));
      setState({ playground: { brandId: brand, settings, loaded, isIncomplete } });
    }
    addEventListener('message', hear);
    tell({ playground: 'ready' });
    return () => removeEventListener('message', hear);
  }, []);

  useEffect(() => {
    if (!state.isOurs) return undefined;
    const { brandId, settings } = state.playground;
    const choice = { brand: brandId, playground: writeSettings(settings) };
    const timer = setTimeout(() => tell({ playground: 'choice', choice }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const update = (next: Partial<Playground>): void =>
    setState(({ playground }) => ({
      playground: { ...playground, isIncomplete: false, ...next },
      isOurs: true,
    }));
  return [state.playground, update];
}
