import { startSandbox } from '@pavilion/providers-service';
import { seededRandom } from '@pavilion/runtime';

export const startSeededSandbox = (walletUrl: () => string) =>
  startSandbox({ walletUrl, random: seededRandom('play') });
