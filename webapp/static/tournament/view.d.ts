// The generated types of a tournament, under the names that its scripts use. An entrant is their seed, from 0.

export type {
  MatchView as Match,
  TournamentStanding as Standing,
  TournamentSummary as Listed,
  TournamentView as Tournament,
} from "../view.js";
