import type { routes } from '@pavilion/contract/routes';
import type { TestServer, TestServerOptions } from '@pavilion/testing-server';
import type { Locator, Page } from '@playwright/test';

export interface Stage {
  page: Page;
  /** Shared with other tests. A row that moves time, changes a brand or fills a queue takes `ownServer`. */
  server: TestServer;
  ownServer(options?: TestServerOptions): Promise<TestServer>;
}

/** A screen that is filled in, up to the last press. */
export interface Scene {
  button: Locator;
  /** How often the action has taken effect, by the server's own records. */
  timesDone(): Promise<number>;
  /** The screen says what was done. */
  expectDone(): Promise<unknown>;
  /** A page that was loaded afresh shows it too. Left out, `expectDone` must hold there. */
  expectAfterReload?(): Promise<unknown>;
  /** Someone else changes what the user saw, while the request is on its way. */
  change?(): Promise<unknown>;
  /** The screen then says why nothing was done, and shows what is now true. */
  expectChangeTold?(): Promise<unknown>;
}

/** An action that stakes, moves money or decides a request. */
export interface Action {
  name: string;
  route: (typeof routes)[keyof typeof routes]['path'];
  /** Why nobody else can change what the user saw. Without it, the scene needs a `change`. */
  cannotChange?: string;
  /** Why a second tap is meant as a second action. It is then not tried with a double tap. */
  eachTapCounts?: string;
  arrange(stage: Stage): Promise<Scene>;
}
