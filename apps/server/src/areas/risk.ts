import { createRisk } from '@pavilion/risk';
import { defineArea } from './area';

export const riskArea = defineArea({ wire: () => createRisk() });
