// A second referee, sharing no code with the app: what a saved game must look like on screen.

export interface Screen {
  stones: Record<string, string>;
  result: string;
}

const SIDES = ["first", "second"];
const DECLARED: Record<string, string> = {
  "first-resigned": "second",
  "second-resigned": "first",
  "no-result": "ended",
};

export function expectedScreen(kind: string, game: string): Screen {
  const query = new URLSearchParams(game);
  const small = kind === "tic-tac-toe";
  const size = Number(query.get("size") ?? (small ? 3 : 15));
  const needed = Number(query.get("win") ?? (small ? 3 : 5));
  const rule = query.get("rule") ?? "freestyle";
  const names = small ? ["x", "o"] : ["black", "white"];

  const stones: Screen["stones"] = {};
  const moves = query.get("moves")?.match(/[a-z]\d+|--/g) ?? [];
  for (const [index, move] of moves.entries()) if (move !== "--") stones[move] = names[index % 2];

  const mover = (moves.length + 1) % 2;
  const last = moves.at(-1) ?? "--";
  const winsAlong = ([right, up]: number[]) => {
    const at = (step: number) =>
      stones[String.fromCharCode(last.charCodeAt(0) + right * step) + (Number(last.slice(1)) + up * step)];
    let [before, after] = [-1, 1];
    while (at(before) === names[mover]) before--;
    while (at(after) === names[mover]) after++;
    const length = after - before - 1;
    if (rule === "freestyle" || (rule === "renju" && mover === 1)) return length >= needed;
    return length === needed && !(rule === "caro" && at(before) && at(after));
  };
  const directions = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  if (last !== "--" && directions.some(winsAlong)) return { stones, result: SIDES[mover] };
  const full = Object.keys(stones).length === size * size;
  return { stones, result: DECLARED[query.get("end") ?? ""] ?? (full ? "draw" : "playing") };
}
