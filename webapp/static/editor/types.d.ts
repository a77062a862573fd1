// The shapes that the editor sends, beside those in view.d.ts that it is sent.

import type { Cell, FormField } from "../view.js";

export type Values = Record<string, any>;
export type Field = Omit<FormField, "parts"> & { parts: any[] };

export interface Enemy extends Values {
  kit: string;
  cell?: Cell | null;
  facing?: string | null;
  route?: Cell[];
}

export interface Draft {
  kind: "map" | "encounter" | "kits";
  ruleset: string;
  name: string;
  rows: string[];
  map: string | null;
  kit_set: string;
  starts: Cell[];
  enemies: Enemy[];
  loot: { cell: Cell; item: string; count: number }[];
  opening: string;
  ending: string;
  notes: string;
  content: Record<string, Record<string, Values>>;
}

/** A draft's latest change, as it waits on the device until the server has it. */
export interface Unsent {
  id: string;
  writer: string;
  base: number;
  count: number;
  draft: Draft;
}
