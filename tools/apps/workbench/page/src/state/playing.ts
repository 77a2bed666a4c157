// Making moves, and letting the program make its own.
import { forPlay } from "../model/model";
import type { View } from "../model/protocol";
import { startOf } from "./address";
import {
  act,
  arrivals,
  arrive,
  current,
  files,
  here,
  players,
  prompt,
  seated,
  step,
  visit,
  type Arrival,
} from "./game";
import { complain } from "./kept";
import { forget } from "./lines";
import { animate, animation, endAnimation, partsOfTurn, pause } from "./stepping";

/** Long enough to see that one turn is over before the next is made. */
const pauseBetweenTurns = 350;

const seed = crypto.getRandomValues(new Uint32Array(1))[0] ?? 1;

/** Whether the board has given way to two, side by side. */
export const showsParting = ({ parting, at }: View) => parting?.at === at;

async function letProgramsPlay(arrival: number) {
  const shown = current();
  if (
    arrival !== arrivals.value ||
    !shown.next.is_automatic ||
    shown.at < shown.length ||
    showsParting(shown)
  )
    return;
  await pause(pauseBetweenTurns);
  await act(async () => {
    if (arrival === arrivals.value) await moveAutomatically("same");
  });
}

function showMove(after: View, how: Arrival) {
  const partsDone = after.at === current().at ? partsOfTurn().length : 0;
  arrive(after, how);
  const arrival = arrivals.value;
  (showsParting(after) ? Promise.resolve() : animate(partsDone))
    .then(() => letProgramsPlay(arrival))
    .catch(complain);
}

async function moveAutomatically(how: Arrival) {
  showMove(await forPlay.ask("automatic", { ...seated(), seed: seed + arrivals.value }), how);
}

export const letProgramMove = () => act(() => moveAutomatically("new"));

export async function makeMove(move: string) {
  const reply = await forPlay.ask("move", { ...seated(), move });
  if ("refused" in reply) prompt.value = { refused: reply.refused };
  else showMove(reply.view, "new");
}

/** `make` is given the move that is meant, and `refuse` any that is not allowed. */
export const touch = (
  site: number,
  make: (move: string) => Promise<void>,
  refuse?: (move: string) => Promise<void>,
) =>
  act(async () => {
    // What the user sees is then not yet the board that a move would be made on.
    if (animation.value || step.value) {
      endAnimation();
      step.value = undefined;
      return;
    }
    const { picked } = prompt.value;
    if (picked === site) {
      prompt.value = {};
      return;
    }
    const meant = await forPlay.ask("touch", { ...here(), site, picked });
    if (meant.moves?.length === 1 && meant.moves[0]) await make(meant.moves[0].move);
    else if (meant.refused?.move && refuse) await refuse(meant.refused.move);
    else
      prompt.value = {
        picked: meant.picked,
        marked: meant.targets,
        offers: meant.moves,
        refused: meant.refused,
      };
  });

export const askForHint = () =>
  act(async () => {
    endAnimation();
    const hint = await forPlay.ask("hint", here());
    if (hint)
      prompt.value = {
        lead: "The program would choose:",
        offers: [hint.offer],
        marked: hint.sites,
      };
  });

export const setPlayer = (seat: 0 | 1, name: string) =>
  act(async () => {
    players.value = seat === 0 ? [name, players.value[1]] : [players.value[0], name];
    await visit(here(), "same");
    letProgramsPlay(arrivals.value).catch(complain);
  });

export const beginAgain = (ruleset = current().place.ruleset, used = files.value) =>
  act(async () => {
    await visit({ files: used, place: startOf(ruleset) });
    if (players.value.includes("human")) letProgramsPlay(arrivals.value).catch(complain);
  });

export const setComment = (turn: number, comment: string) =>
  act(async () => {
    const commented = await forPlay.ask("comment", { ...seated(), turn, comment });
    forget(here());
    arrive(commented, "same");
  });
