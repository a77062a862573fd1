// The JSON that the server sends: the models of engine/core, with every text already in the reader's language.

export type Cell = [number, number];
export type Mask = string[];
export type Verdict = "won" | "lost" | "draw";
export type Status = "open" | "preparing" | "running" | "paused" | "over" | "cancelled";

export interface Choice { value: string; label: string; hint?: string | null; odds?: number | null }
export interface Action { action: string; args: Record<string, unknown> }

export interface Param {
  name: string;
  kind: "unit" | "cell" | "path" | "choice" | "number" | "text";
  label: string | null;
  choices: (string | Cell | Choice)[] | null;
  unit: string | null;
  min: number | null;
  max: number | null;
  optional: boolean;
  default: string | number | null;
  compass: boolean;
  people: boolean;
  relative: boolean;
}

export interface Option {
  action: string;
  label: string;
  icon: string | null;
  cost: number | null;
  also_costs: Record<string, number>;
  odds: number | null;
  enabled: boolean;
  reason: string | null;
  params: Param[];
  hint: string | null;
  confirm: string | null;
  warning: string | null;
  draft: boolean;
  primary: boolean;
}

export interface Tap extends Action { label: string; face: string | null; die: Die | null; chosen: boolean }

export interface Row {
  name: string;
  side: number | null;
  unit: string | null;
  note: string | null;
  dice: Die[];
  value: number | null;
  odds: number | null;
  state: "plain" | "active" | "waiting" | "done" | "out";
  depth: number;
  taps: Tap[];
}

export interface Slate { id: string; title: string; rows: Row[]; narrow: boolean }

export interface Prompt {
  title: string;
  default: Action;
  options: Option[];
  budget: string | null;
  detail: Line[];
  slates: Slate[];
}

export interface Board { rows: string[]; visible: Mask; columns: string[] }
export interface Overlay { kind: "cone" | "good" | "warning" | "danger" | "zone" | "near" | "far"; label: string; rows: Mask }
export interface Ray { origin: Cell; to: Cell; cover: Cell | null; label: string | null }
export interface Marker { cell: Cell; icon: string; label: string; side: number | null; value: number | null }
export interface Figure { label: string; value: number | null; dice: Die[]; spoiled: boolean }
export interface Gauge { value: number; max: number; label: string; style: "bar" | "pips"; low: boolean }
export interface Item { name: string; icon: string | null; detail: string | null; charges: Gauge | null; in_hand: boolean }

export interface Unit {
  id: string;
  name: string;
  seat: number | null;
  side: number;
  mine: boolean;
  friendly: boolean;
  out: boolean;
  active: boolean;
  spent: boolean;
  icon: string | null;
  tag: string | null;
  leader: string | null;
  cell: Cell | null;
  facing: string | null;
  last_seen: { cell: Cell; facing: string | null; when: string } | null;
  place: string | null;
  kit: string | null;
  gauges: Record<string, Gauge>;
  figures: Figure[];
  items: Item[];
  statuses: string[];
}

export interface Place { seat: number; name: string; side: number; active: boolean; out: boolean; note: string | null }
export interface Track { id: string; label: string; value: number; max: number | null; side: number | null }
export interface Lot { seat: number; name: string; throws: number[][]; sides: number; bonus: number }
export interface Die { value: number; sides: number; mark: string | null }
export interface Sum { label: string; dice: Die[]; terms: { label: string; value: number }[]; total: number; wins: boolean }
export interface Line { text: string; dice: Die[]; sums: Sum[]; tone: string; n: number }

export interface Cue {
  kind: "move" | "shot" | "strike" | "spot" | "fall" | "ping";
  unit: string | null;
  target: string | null;
  origin: Cell | null;
  cells: Cell[];
  dice: Die[];
  amount: number | null;
  n: number;
}

export interface Preview {
  costs: number[];
  left: number | null;
  path: Cell[];
  facing: string | null;
  overlays: Overlay[];
  rays: Ray[];
  odds: number | null;
  effect: string | null;
  warning: string | null;
  refusal: string | null;
}

export interface Stat { label: string; value: number; max: number }
export interface KitCard { id: string; name: string; blurb: string; icon: string; stats: Stat[]; items: Item[] }
export interface MapCard { id: string; name: string; blurb: string; rows: string[]; max_seats: number }
export interface LobbySeat { name: string; side: number; ready: boolean; host: boolean; mine: boolean; computer: boolean }

export interface Lobby {
  seats: LobbySeat[];
  teams: boolean;
  map: MapCard;
  kits: KitCard[];
  my_kit: string | null;
  practice: boolean;
  building: boolean;
  removed: boolean;
}

export interface Standing { seat: number; name: string; side: number; kit: string; summary: string }

export interface Result {
  winners: number[];
  text: string;
  standings: Standing[];
  verdict: Verdict | null;
  seed: string;
  last_hash: string;
  altered: boolean;
  rated: boolean;
  overrides: number;
  audit: string[];
}

export interface View {
  id: string;
  ruleset: string;
  title: string;
  headline: string;
  seq: number;
  status: Status;
  role: "player" | "spectator" | "gm";
  seat: number | null;
  commitment: string;
  board: Board | null;
  units: Unit[];
  overlays: Overlay[];
  markers: Marker[];
  rays: Ray[];
  order: Place[];
  tracks: Track[];
  slates: Slate[];
  lottery: Lot[];
  prompt: Prompt | null;
  anytime: Option[];
  clock: { deadline: number; seconds: number; mine: boolean; warning: boolean } | null;
  call: number | null;
  gm: string | null;
  tournament: string | null;
  desk: Option[];
  lesson: string | null;
  log: Line[];
  events: Cue[];
  lobby: Lobby | null;
  result: Result | null;
}

export interface Frame { n: number; scene: Partial<View>; log: Line[]; events: Cue[] }
export interface Replay { viewpoints: Choice[]; as: string; frames: Frame[] }

export interface Me { name: string; language: string; languages: Choice[]; rulesets: Choice[] }

export interface Summary {
  id: string;
  ruleset: string;
  status: Status;
  your_turn: boolean;
  title: string;
  headline: string;
  players: string[];
  deadline: number | null;
  verdict: Verdict | null;
}
