// The shipped freestyle puzzles.

import { readFileSync } from "node:fs";
import { points } from "./app";

const rows = readFileSync("public/puzzles/freestyle.tsv", "utf8").trim().split("\n");
export const set = rows.slice(1).map((row) => {
  const [id = "", , goal, theme, , moves = "", solution = ""] = row.split("\t");
  return { id, goal, theme, moves: points(moves), solution: points(solution) };
});

export function first(goal: string, theme: string) {
  const puzzle = set.find((puzzle) => puzzle.goal === goal && puzzle.theme === theme);
  if (!puzzle) throw new Error(`there is no puzzle to ${goal} by ${theme}`);
  return puzzle;
}

/** The solver's moves of a line. */
export const own = (line: string[]) => line.filter((_, ply) => ply % 2 === 0);
