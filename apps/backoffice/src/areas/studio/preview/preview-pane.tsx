import { defaultLanguageOf } from '@pavilion/contract';
import type { PreviewMessage } from '@pavilion/contract/studio';
import { themeCss } from '@pavilion/theme';
import { IconButton, Segmented } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { type LucideIcon, Monitor, Moon, RotateCw, Smartphone, Sun } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { languageName, optionsOf, Select } from '../../../kit';
import type { PreviewView } from '../editor';
import type { Saving } from '../saving/draft-saver';
import { PREVIEW_PAGES } from './pages';
import { type Device, PreviewFrame } from './preview-frame';
import styles from './preview.module.css';
import { previewed } from './previewed';

const pictured = <Value extends string>(
  value: Value,
  name: string,
  Icon: LucideIcon,
): { value: Value; label: ReactElement } => ({
  value,
  label: (
    <span title={name}>
      <Icon aria-hidden />
      <span className="visually-hidden">{name}</span>
    </span>
  ),
});

const DEVICES = [pictured('desktop', 'Desktop', Monitor), pictured('phone', 'Phone', Smartphone)];
const MODES = [pictured('dark', 'Dark', Moon), pictured('light', 'Light', Sun)];
const AUDIENCES = optionsOf(['visitor', 'player'] as const);

interface PreviewPaneProps {
  saving: Saving;
  view: Partial<PreviewView>;
  onView: (change: Partial<PreviewView>) => void;
  className?: string;
}

export function PreviewPane({
  saving: { draft, edits },
  view,
  onView,
  className,
}: PreviewPaneProps): ReactElement {
  const [device, setDevice] = useState<Device>(innerWidth < 640 ? 'phone' : 'desktop');
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads(reloads + 1);
  const definition = useMemo(() => previewed({ draft, edits }), [draft, edits]);
  const css = useMemo(() => themeCss(definition.theme), [definition.theme]);

  // The site asks the server about these once, so it starts again when they are saved.
  const { moneyMode, protectionProfile, registration } = draft.definition;
  const { mode = 'dark', audience = 'visitor' } = view;
  const language =
    definition.languages.find((each) => each === view.language) ?? defaultLanguageOf(definition);
  const isOpen = ({ feature, isForPlayers }: (typeof PREVIEW_PAGES)[number]): boolean =>
    (!feature || definition.features.includes(feature)) && (!isForPlayers || audience === 'player');
  const isShut = PREVIEW_PAGES.some((page) => page.path === view.path && !isOpen(page));
  const chosen = !view.path || view.path === '/home' || isShut ? '/' : view.path;
  const path = chosen === '/' && audience === 'player' ? '/home' : chosen;
  const pages = PREVIEW_PAGES.filter(isOpen).map((page) => ({ value: page.path, label: page.name }));
  if (!pages.some(({ value }) => value === chosen)) pages.push({ value: chosen, label: chosen });

  const message = useMemo(
    (): PreviewMessage => ({ type: 'pavilion:preview', definition, css, mode, language, audience, path }),
    [definition, css, mode, language, audience, path],
  );

  return (
    <section className={clsx(styles.pane, className)} aria-label="Preview">
      <div className={styles.switches}>
        <Segmented label="Device" options={DEVICES} value={device} onChange={setDevice} />
        <Segmented label="Theme" options={MODES} value={mode} onChange={(value) => onView({ mode: value })} />
        <Segmented
          label="Seen by"
          options={AUDIENCES}
          value={audience}
          onChange={(value) => onView({ audience: value })}
        />
        <Select
          hideLabel
          label="Preview page"
          className={styles.select}
          options={pages}
          value={chosen}
          onChange={(value) => onView({ path: value })}
        />
        <Select
          hideLabel
          label="Preview language"
          className={styles.select}
          options={definition.languages.map((value) => ({ value, label: languageName(value) }))}
          value={language}
          onChange={(value) => onView({ language: value })}
        />
        <IconButton size="sm" label="Reload the preview" icon={<RotateCw />} onClick={reload} />
      </div>
      <PreviewFrame
        key={JSON.stringify([draft.previewPath, reloads, moneyMode, protectionProfile, registration])}
        src={draft.previewPath}
        device={device}
        message={message}
        onRetry={reload}
      />
    </section>
  );
}
