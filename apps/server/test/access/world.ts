import type { Client, Player, TestServer } from '@pavilion/testing-server';

export interface World {
  server: TestServer;
  /** A fresh, registered player of the brand alpha with 10,000, who must own what the example makes. */
  owner: Player;
  admin: Client;
}

/** A request that succeeds for its rightful caller. */
export interface Example {
  params?: Record<string, string | number>;
  query?: Record<string, string | number>;
  body?: unknown;
  /** A multipart body. */
  form?: Parameters<Client['postForm']>[1];
}

/** By route, as `POST /admin/deposits/:id/approve`. `public` says that what the route names belongs to nobody. */
export type Examples = Record<string, 'public' | ((world: World) => Promise<Example>)>;
