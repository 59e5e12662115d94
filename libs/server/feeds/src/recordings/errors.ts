/** Says what is wrong with a file. The reader adds the file's name. */
export class RecordingError extends Error {}

/** The file is sound, but holds something else. In a folder it is passed over. */
export class NotARecordingError extends RecordingError {}

/** A sound match of a kind that we do not offer. It is passed over wherever it is. */
export class NotOfferedError extends RecordingError {}
