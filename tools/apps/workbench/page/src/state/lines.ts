// Every line of play that has been on the board, so that to branch or to begin again loses nothing.
import type { View, Where } from "../model/protocol";
import { kept } from "./kept";

const mostLines = 30;

export interface Line extends Where {
  title: string;
  length: number;
}

export const lines = kept<Line[]>("lines", [], "localStorage");

/** Whether one line is the other, or the beginning of it. */
export function leadsTo({ place: one }: Where, { place: other }: Where): boolean {
  const rest = other.moves.slice(one.moves.length);
  return (
    (one.against || one.ruleset) === (other.against || other.ruleset) &&
    one.position === other.position &&
    other.moves.startsWith(one.moves) &&
    (one.moves === "" || !/^\d/.test(rest))
  );
}

export function remember(where: Where, view: View) {
  const line = {
    ...where,
    place: { ...where.place, at: undefined },
    title: view.game.title,
    length: view.length,
  };
  const isWork = line.place.moves !== "" || line.place.position !== "";
  if (isWork && !lines.value.some((each) => leadsTo(line, each) && !leadsTo(each, line))) {
    lines.value = [line, ...lines.value.filter((each) => !leadsTo(each, line))].slice(0, mostLines);
  }
}

export function forget(where: Where) {
  lines.value = lines.value.filter((each) => !leadsTo(each, where));
}
