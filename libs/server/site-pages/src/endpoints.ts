/** Empty addresses mean the site's own origin. */
export interface Endpoints {
  apiUrl: string;
  socketUrl: string;
  isProviderMode: boolean;
}

export const OWN_ORIGIN: Endpoints = { apiUrl: '/api', socketUrl: '', isProviderMode: false };
