import { isIPv6 } from 'node:net';
import type { BrandDefinition } from '@pavilion/contract';
import { SAMPLE_USERNAME, type SamplePlayers } from '@pavilion/kyc-service';
import { FIRST_ADMIN } from '@pavilion/staff';
import type { Pavilion } from '../pavilion';
import type { Settings } from '../settings';
import { defaultBrandOf } from '../web-server';
import { COMMAND } from './command-name';

const ANSWERS_AT_LOCALHOST = new Set(['127.0.0.1', 'localhost', '0.0.0.0', '::', '::1']);

function adminLine(settings: Settings, newPassword: string | null): string {
  if (newPassword === null)
    return `${FIRST_ADMIN}; to reset its password: ${COMMAND} staff reset-password ${FIRST_ADMIN}`;
  return settings.ADMIN_PASSWORD
    ? `${FIRST_ADMIN}, with ADMIN_PASSWORD`
    : `${FIRST_ADMIN}, password ${newPassword} (shown only this once)`;
}

function sampleRows(brands: readonly BrandDefinition[], samples?: SamplePlayers): [string, string][] {
  const names = brands.filter(({ id }) => samples?.brandIds.includes(id)).map(({ name }) => name);
  if (!samples || names.length === 0) return [];
  const where = names.length === brands.length ? 'every brand' : names.join(', ');
  return [
    ['Player', `${SAMPLE_USERNAME}, password ${samples.password} (a verified, funded account on ${where})`],
  ];
}

export function welcome(
  settings: Settings,
  brands: readonly BrandDefinition[],
  { port, newAdminPassword, services }: Pavilion,
  samples?: SamplePlayers,
): string {
  const host = ANSWERS_AT_LOCALHOST.has(settings.HOST)
    ? 'localhost'
    : isIPv6(settings.HOST)
      ? `[${settings.HOST}]`
      : settings.HOST;
  const defaultId = defaultBrandOf(settings, brands)?.id;
  const rows: (readonly [string, string])[] = [
    ...brands.map(
      ({ id, name }) => [name, `http://${id === defaultId ? host : `${id}.localhost`}:${port}`] as const,
    ),
    ['Back office', `http://${host}:${port}/backoffice/`],
    ['API', `http://${host}:${port}/api/openapi.json`],
    ['Staff', adminLine(settings, newAdminPassword)],
    ...sampleRows(brands, samples),
  ];
  const width = Math.max(...rows.map(([label]) => label.length));
  return [
    '',
    brands.every(({ moneyMode }) => moneyMode === 'play')
      ? 'Pavilion is ready, on play money.'
      : 'Pavilion is ready, with real money.',
    '',
    ...rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`),
    ...services.brands.warnings().map((warning) => `\n${warning}`),
    '',
    'Press Ctrl+C to stop.',
  ].join('\n');
}
