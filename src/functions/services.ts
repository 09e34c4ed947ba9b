export interface StoredRecord<T> {
  key: string;
  value: T;
  owner?: string;
  /** Starts at 1 and grows with each change. */
  version: number;
}

export interface RecordChange {
  collection: string;
  key: string;
  /** Leave it out to delete the record. */
  value?: unknown;
  /** The client whose data this is, like "max:501". Erasing that client removes the record. */
  owner?: string;
  /** Apply only if the record still has this version; 0 means that it must not exist. */
  ifVersion?: number;
}

export interface RecordFilter {
  owner?: string;
  /** Only keys that start with this. */
  prefix?: string;
  limit?: number;
}

/** JSON values in named collections, private to one bot. */
export interface Records {
  get<T>(collection: string, key: string): Promise<StoredRecord<T> | undefined>;
  /** In the order of their keys. */
  list<T>(collection: string, filter?: RecordFilter): Promise<StoredRecord<T>[]>;
  /** Applies all of the changes or none. False when an `ifVersion` did not hold. */
  apply(changes: RecordChange[]): Promise<boolean>;
}

export interface NewJob {
  /** Unique in the bot. Scheduling it again replaces the earlier job. */
  key: string;
  /** Chooses the handler. */
  kind: string;
  dueAt: number;
  data?: unknown;
  /** The dialog that the job is about. Erasing that dialog removes the job. */
  dialogId?: string;
}

/** Work for later that survives a restart. */
export interface Jobs {
  schedule(job: NewJob): Promise<void>;
  cancel(key: string): Promise<void>;
}
