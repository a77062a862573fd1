// A tournament as the server sends it: engine/matchmaking/tournament/view.py. An entrant is their seed, from 0.

import type { Option, Status } from "../view.js";

export interface Match {
  number: number;
  round: number;
  part: "main" | "losers" | "final" | "reset" | "third";
  seats: (number | null)[];
  sources: ([match: number, takes: "winner" | "loser"] | null)[];
  result: { winner: number | null; how: "played" | "draw" | "walkover" | "both_absent" | "bye" | "ruled" } | null;
  live: boolean;
  battles: string[];
  wins: number[];
  annulled: boolean;
  mark: string;
}

export interface Standing {
  seed: number;
  place: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  tiebreak: number;
  gone: boolean;
  out: boolean;
  remark: "withdrew" | "disqualified" | "left" | "absent" | null;
  medal: "gold" | "silver" | "bronze" | null;
}

export interface Listed {
  id: string;
  title: string;
  headline: string;
  status: Status;
  role: "organiser" | "judge" | "entrant" | "spectator";
  format: "single" | "double" | "robin" | "swiss";
  ruleset: string;
  my_next: number | null;
}

export interface Tournament extends Listed {
  seq: number;
  organiser: string;
  judges: string[];
  terms: string[];
  starts_at: number | null;
  wakes_at: number | null;
  invitation: string | null;
  most_entrants: number;
  entrants: { name: string; mine: boolean; gone: boolean; mark: string }[];
  matches: Match[];
  standings: Standing[];
  champions: number[];
  champion: number | null;
  anytime: Option[];
  desk: Option[];
  audit: string[];
  overrides: number;
}
