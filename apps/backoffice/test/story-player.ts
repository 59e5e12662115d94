import type { StaffPlayer } from '@pavilion/contract/staff';

export const STORY_PLAYER: StaffPlayer = {
  id: 41,
  brandId: 'north',
  username: 'meera',
  name: 'Meera Nair',
  phone: '+919700000041',
  email: 'meera@example.com',
  isDemo: false,
  blockedAt: null,
  blockedBy: null,
  createdAt: '2030-03-14T17:05:00Z',
  currency: 'PLAY',
  cash: 2620,
  isPhoneVerified: true,
  hasTwoFactor: true,
  agentCode: null,
  registeredFrom: '203.0.113.24',
  lastLoginAt: '2030-06-01T07:40:00Z',
  wallet: { cash: 2620, exposureAmount: 150, balance: 2470, coins: 0, sports: 0, wicket: 0, version: 9 },
  totals: { deposits: 2500, withdrawals: 0, turnover: 100, result: 95 },
};
