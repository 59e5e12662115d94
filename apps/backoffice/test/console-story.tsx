import { FEATURE_IDS, LANGUAGES } from '@pavilion/contract';
import type { StaffProfile } from '@pavilion/contract/staff';
import { type ApiHandlers, createMockApi, failure } from '@pavilion/testing-web';
import { type BrandTheme, themeCss, type ThemeMode } from '@pavilion/theme';
import { SettleTime } from '@pavilion/ui-kit';
import type { StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { Console } from '../src/frame/console';
import type { Area } from '../src/kit/area';
import { createStore } from '../src/kit/store';
import theme from '../src/theme.json';
import { STORY_PLAYER } from './story-player';

export interface ConsoleScenario {
  /** Left out, the area's first page. `/players/41?tab=ID` shows a player panel. */
  path?: string;
  api?: ApiHandlers;
  /** What differs from an admin of the brands `north` and `south`. Null is signed out. */
  staff?: Partial<StaffProfile> | null;
}

const brand = {
  currency: 'PLAY',
  moneyMode: 'play' as const,
  features: [...FEATURE_IDS],
  languages: [...LANGUAGES],
  timeZone: 'UTC',
};

const ADMIN: StaffProfile = {
  id: 1,
  username: 'admin',
  roles: ['admin'],
  brandIds: null,
  hasTwoFactor: false,
  recoveryCodesLeft: 0,
  isDisabled: false,
  lastLoginAt: '2030-06-01T08:00:00Z',
  brands: [
    { ...brand, id: 'north', name: 'North' },
    { ...brand, id: 'south', name: 'South' },
  ],
  refusedRoutes: [],
  isTwoFactorRequired: false,
};

export const pageOf = (items: readonly object[]): object => ({ items, nextCursor: null });

function MockedConsole({
  path = '/',
  api,
  staff,
  mode,
}: ConsoleScenario & { mode: ThemeMode }): ReactElement {
  const [store] = useState(() => {
    const { fetch } = createMockApi({
      'GET /admin/me': { ...ADMIN, ...staff },
      'GET /admin/players/41': STORY_PLAYER,
      'GET /admin/players/41/erasure': { erasure: null, retentionYears: null },
      ...api,
    });
    return createStore(fetch, { theme: mode, token: staff === null ? null : 'story' });
  });
  return (
    <MemoryRouter initialEntries={[path]}>
      <style>{themeCss(theme as BrandTheme, ':root:root')}</style>
      <SettleTime value={0}>
        <Console store={store} />
      </SettleTime>
    </MemoryRouter>
  );
}

/** The real console on a mocked API, open at a page of the area. */
export const consoleStory = (area: Area, scenario: ConsoleScenario = {}): StoryObj => ({
  parameters: { layout: 'fullscreen', console: true },
  render: (_args, { globals }) => (
    <MockedConsole key={globals.theme} mode={globals.theme} path={area.pages?.[0]?.path} {...scenario} />
  ),
});

/** A reply as it would be with no records: its lists are empty, and its counts are zero. */
function emptied(reply: unknown): unknown {
  if (Array.isArray(reply)) return [];
  if (!reply || typeof reply !== 'object') return reply;
  const fields = Object.entries(reply).map(([name, value]) => [
    name,
    Array.isArray(value) ? [] : name === 'count' || name === 'total' ? 0 : value,
  ]);
  return Object.fromEntries(fields);
}

/** An area's `Empty`, from the replies of its `Full`. `still` is what a new installation does have. */
export function emptyStory(area: Area, full: ApiHandlers, still: ApiHandlers = {}): StoryObj {
  const api = Object.fromEntries(Object.entries(full).map(([route, reply]) => [route, emptied(reply)]));
  return consoleStory(area, { api: { ...(api as ApiHandlers), ...still } });
}

/** An area's `Failed`: the server knows who is signed in, and can read nothing else. */
export const failedStory = (area: Area, path = area.pages?.[0]?.path): StoryObj =>
  consoleStory(area, { path, api: { 'GET /admin/*': () => failure('INTERNAL') } });
