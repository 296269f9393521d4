// The API of parkforge's scripts, version 1. Money is in tenths of a pound, and ratings in hundredths.

declare function registerPlugin(plugin: { name: string; targetApiVersion: 1; main(): void }): void;

declare const console: { log(...parts: unknown[]): void };

interface Subscription { dispose(): void }

interface ActionResult {
  /** 0 if it is allowed. */
  error: number;
  errorMessage?: string;
  cost?: number;
  /** The ride that it creates. */
  ride?: number | null;
}

/** An `action.query` hook may set `result` to refuse the action. */
interface ActionEvent { readonly action: string; readonly args: object; result: ActionResult }

interface Finding { code: string; severity: 'error' | 'warning' | 'note'; message: string; place?: string }

interface RideTest {
  id: number;
  type: string;
  circuit_closed?: boolean;
  not_tested?: string;
  test?: {
    outcome: 'completed' | 'crashed' | 'stalled';
    max_speed?: number; length?: number; time?: number; drops?: number; inversions?: number;
    max_vertical_g?: number; max_lateral_g?: number;
    ratings?: [excitement: number, intensity: number, nausea: number];
  };
}

interface ParkStorage {
  getAll(): Record<string, unknown>;
  has(key: string): boolean;
  get<T>(key: string, otherwise?: T): T;
  set(key: string, value: unknown): void;
}

declare const context: {
  readonly apiVersion: 1;
  /** `run.end` comes once, after the last tick. */
  subscribe(hook: 'interval.tick' | 'interval.day' | 'run.end', listener: () => void): Subscription;
  /** These come for the script's own actions. */
  subscribe(hook: 'action.query' | 'action.execute', listener: (event: ActionEvent) => void): Subscription;
  /** Changing the ratings sets them. */
  subscribe(hook: 'ride.ratings.calculate', listener: (event: { readonly rideId: number; excitement: number; intensity: number; nausea: number }) => void): Subscription;
  subscribe(hook: 'vehicle.crash', listener: (event: { id: number; crashIntoType: 'another_vehicle' | 'land' }) => void): Subscription;
  subscribe(hook: 'guest.generation', listener: (event: { id: number }) => void): Subscription;
  /** The names and arguments are those of actions.md. */
  queryAction(action: string, args: object, callback?: (result: ActionResult) => void): ActionResult;
  /** With no callback, a refusal throws. */
  executeAction(action: string, args: object, callback?: (result: ActionResult) => void): ActionResult;
  /** From `least` up to, but without, `bound`. */
  getRandom(least: number, bound: number): number;
  /** Kept in the park, under the plugin's name. */
  getParkStorage(): ParkStorage;
  /** Runs an empty train round a copy of the ride. */
  testRide(id: number): RideTest | null;
  report(finding: Finding): void;
};

declare const park: Readonly<{
  name: string; cash: number; bankLoan: number; rating: number; guests: number;
  entranceFee: number; value: number; totalAdmissions: number;
}>;

declare const date: Readonly<{ ticksElapsed: number; day: number; month: number; year: number }>;

interface Ride {
  id: number; name: string; type: string; status: string;
  excitement: number | null; intensity: number | null; nausea: number | null;
  price: number[]; totalCustomers: number; downtime: number;
}

/** Elements and entities are copies, with the further fields that `parkforge dump` shows. */
interface TileElement { type: string; identifier: string | null; [field: string]: unknown }
type EntityType = 'guest' | 'staff' | 'car' | 'litter';
interface Entity { id: number; type: EntityType; x: number; y: number; z: number; [field: string]: unknown }

declare const map: {
  readonly size: { x: number; y: number };
  readonly rides: Ride[];
  getRide(id: number): Ride | null;
  getTile(x: number, y: number): { x: number; y: number; elements: TileElement[] };
  getEntity(id: number): Entity | null;
  getAllEntities(type: EntityType): Entity[];
};
