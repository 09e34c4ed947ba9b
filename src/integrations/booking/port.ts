/** Minutes from midnight on the business's clock. The end is excluded. */
export interface Span {
  from: number;
  to: number;
}

/** One person's or table's time on one day. */
export interface Lane {
  date: string;
  /** Empty when the business has nobody to choose between. */
  name: string;
  /** Tells apart the places of a class. */
  place: number;
  free: Span[];
  /** When a visit may begin. */
  starts: number[];
  /** Set when the schedule offers this time for one service alone. */
  service?: string;
  /** Where the schedule has it, for the owner's preview. */
  source?: string;
}

export interface Placement {
  date: string;
  time: string;
  with?: string;
}

/** What the client confirms. */
export interface Visit extends Placement {
  minutes: number;
  service?: string;
  price?: number;
  guests?: number;
  name?: string;
  phone?: string;
  comment?: string;
}

/** A record of the `bookings` collection. */
export interface Booking extends Visit {
  /** Stays the same when the booking is moved. */
  id: string;
  /** "pending" holds the time while an outside schedule is being written. */
  status: "pending" | "booked" | "cancelled";
  /** Names this placement in an outside schedule. A move makes a new one. */
  mark: string;
  place: number;
  madeAt: string;
}

/** A schedule that the owner also edits by hand, so it has the last word on what is booked. */
export interface OutsideSchedule {
  /** Whether `put` does nothing twice, even while its first attempt is still on the way. */
  idempotent: boolean;
  /** Looks afresh and writes the booking. False when the time is not free; that of `replacing` counts as free. */
  put(booking: Booking, signal: AbortSignal, replacing?: Booking): Promise<boolean>;
  /** Where the booking is now, if it is still there. */
  find(booking: Booking, signal: AbortSignal): Promise<Placement | undefined>;
  /** Does nothing if it is gone already. */
  remove(booking: Booking, signal: AbortSignal): Promise<void>;
}

export interface Schedule {
  /** The lanes of consecutive dates, less what the schedule itself knows to be taken. It may be seconds old. */
  lanes(dates: string[], signal?: AbortSignal, replacing?: Booking): Promise<Lane[]>;
  /** What could not be understood, in words for the owner. */
  remarks?(dates: string[]): Promise<string[]>;
  /** The schedule names its own people and hours, so the settings need not. */
  describesItself?: boolean;
  outside?: OutsideSchedule;
}
