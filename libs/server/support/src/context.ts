import type {
  BrandDirectory,
  BrandTexts,
  Notifier,
  Platform,
  PlayerDirectory,
  SubjectReaders,
} from '@pavilion/ports';
import type { Mailer } from './mail/mailer';

export interface Context {
  readonly platform: Platform;
  readonly brands: BrandDirectory;
  readonly players: PlayerDirectory;
  readonly notifier: Notifier;
  readonly brandTexts: BrandTexts;
  readonly subjects: SubjectReaders;
  readonly mailer: Mailer;
  /** The server's own, for a link to a brand that has no domain. */
  readonly port: number;
}
