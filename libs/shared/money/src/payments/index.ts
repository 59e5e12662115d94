// Apart from the library's main entry, because these bring checksum libraries that most pages do not need.
export * from './cards';
export * from './creditor-reference';
export * from './exact-sum';
export * from './fields';
export * from './formats';
export * from './rate';
export { paddingsOf } from './references';
