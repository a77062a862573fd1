// The JSON that the server sends: the models of engine/core, with every text already in the reader's language.

export type Cell = [number, number];
export type Mask = string[];
export type Verdict = "won" | "lost" | "draw";
export type Status = "open" | "preparing" | "running" | "paused" | "over" | "cancelled";

export interface Choice { value: string; label: string }
export interface Action { action: string; args: Record<string, unknown> }

export interface Param {
  name: string;
  kind: "unit" | "cell" | "path" | "choice" | "number" | "text";
  label: string | null;
  choices: (string | Cell | Choice)[] | null;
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
  odds: number | null;
  enabled: boolean;
  reason: string | null;
  params: Param[];
  hint: string | null;
  confirm: string | null;
  primary: boolean;
}

export interface Prompt { title: string; default: Action; options: Option[]; budget: string | null; detail: Line[] }
export interface Board { rows: string[]; visible: Mask; columns: string[] }
export interface Overlay { kind: "cone" | "good" | "warning" | "danger" | "zone"; label: string; rows: Mask }
export interface Marker { cell: Cell; icon: string; label: string }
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
  cell: Cell | null;
  facing: string | null;
  last_seen: { cell: Cell; facing: string | null; when: string } | null;
  place: string | null;
  kit: string | null;
  gauges: Record<string, Gauge>;
  items: Item[];
  statuses: string[];
}

export interface Place { seat: number; name: string; side: number; active: boolean; out: boolean; note: string | null }
export interface Track { id: string; label: string; value: number; max: number | null }
export interface Lot { seat: number; name: string; throws: number[][] }
export interface Die { value: number; sides: number; mark: string | null }
export interface Line { text: string; dice: Die[]; tone: string; n: number }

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
  warning: string | null;
  refusal: string | null;
}

export interface Stat { label: string; value: number; max: number }
export interface KitCard { id: string; name: string; blurb: string; icon: string; stats: Stat[]; items: Item[] }
export interface MapCard { id: string; name: string; blurb: string; rows: string[]; max_seats: number }
export interface LobbySeat { name: string; side: number; ready: boolean; host: boolean; mine: boolean }
export interface Lobby { seats: LobbySeat[]; teams: boolean; map: MapCard; kits: KitCard[]; my_kit: string | null }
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
  order: Place[];
  tracks: Track[];
  lottery: Lot[];
  prompt: Prompt | null;
  anytime: Option[];
  clock: { deadline: number; seconds: number; mine: boolean; warning: boolean } | null;
  call: number | null;
  gm: string | null;
  tournament: string | null;
  desk: Option[];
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
