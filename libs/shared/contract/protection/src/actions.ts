import type { ProtectionEvent } from './staff-routes';

/** As staff read them. */
export const PROTECTION_ACTIONS: Record<ProtectionEvent['action'], string> = {
  limit_set: 'Limit set',
  limit_lowered: 'Limit lowered',
  change_asked: 'Looser limit asked for',
  change_confirmed: 'Looser limit confirmed',
  change_dropped: 'Limit kept',
  limits_declined: 'Declined to set limits',
  reality_check_set: 'Reality check',
  time_out: 'Time-out',
  exclusion: 'Exclusion',
  exclusion_lifted: 'Inherited exclusion lifted',
  closed: 'Account closed',
};
