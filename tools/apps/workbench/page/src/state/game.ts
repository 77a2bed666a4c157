// The game on the board: where it stands, and how the address follows it.
import { batch, signal } from "@preact/signals";
import { forPlay } from "../model/model";
import type { Board, Frame, GameFile, Markup, Offer, View, Where } from "../model/protocol";
import { readAddress, startOf, writeAddress } from "./address";
import { complain, kept, messageOf, trouble } from "./kept";
import { remember } from "./lines";

export const tabs = {
  play: "Play",
  rules: "Rules",
  ask: "Ask",
  observed: "Observed",
  describe: "Describe",
  take: "Take away",
};
export type Tab = keyof typeof tabs;

export const tab = kept<Tab>("tab", "play", "sessionStorage");
export const players = kept<[string, string]>("players", ["human", "search"], "sessionStorage");

export const view = signal<View | undefined>(undefined);
export const files = signal<GameFile[]>([]);

/** One lap or hop, shown in place of the whole turn; and a moment within it. */
export const step = signal<{ part: number; board: Board; frame?: Frame } | undefined>(undefined);

/** What has come of touching the board, short of a move. */
export const prompt = signal<{
  picked?: number;
  marked?: number[];
  lead?: string;
  offers?: Offer[];
  refused?: Markup;
}>({});

/** Counts the changes of what is on the board, so that work for an earlier one can be dropped. */
export const arrivals = signal(0);

export function current(): View {
  if (!view.value) throw new Error("no game is open yet");
  return view.value;
}

export const here = (): Where => ({ files: files.value, place: current().place });
export const seated = (where = here()) => ({ ...where, players: players.value });

let queue = Promise.resolve();
export const waiting = signal(0);

/** Does one thing at a time, so that each begins from where the last left the game. */
export function act(action: () => Promise<void>): Promise<void> {
  waiting.value++;
  queue = queue
    .then(action)
    .catch(complain)
    .finally(() => waiting.value--);
  return queue;
}

/** Back undoes what is `new`. What is `passing` is not yet worth keeping among the lines. */
export type Arrival = "new" | "same" | "passing";

function setAddress(address: string, how: Arrival) {
  try {
    if (address !== location.hash)
      history[how === "new" ? "pushState" : "replaceState"](null, "", address);
  } catch (error) {
    trouble.value = `The address could not be kept up to date (${messageOf(error)}). The game is still among the lines under Play.`;
  }
}

function display(arrived: View, used: GameFile[]) {
  batch(() => {
    view.value = arrived;
    files.value = used;
    step.value = undefined;
    prompt.value = {};
    trouble.value = "";
    arrivals.value++;
  });
  document.title = `${arrived.game.title}: the attest workbench`;
}

export function arrive(arrived: View, how: Arrival, used = files.value) {
  display(arrived, used);
  setAddress(writeAddress(here()), how);
  if (how !== "passing") remember(here(), arrived);
}

export async function visit(where: Where, how: Arrival = "new") {
  arrive(await forPlay.ask("view", seated(where)), how, where.files);
}

export const goToTurn = (at: number) =>
  act(() => visit({ ...here(), place: { ...current().place, at } }, "same"));

export const setTag = (name: string, value: string) =>
  act(() => {
    const { place } = here();
    const others = place.tags.filter(([each]) => each.toLowerCase() !== name.toLowerCase());
    return visit(
      { ...here(), place: { ...place, tags: value ? [...others, [name, value]] : others } },
      "same",
    );
  });

/** A link that is wrong stays in the address, to be mended, over a board that can be used. */
export const followAddress = () =>
  act(async () => {
    try {
      await visit(readAddress(location.hash), "same");
    } catch (error) {
      if (!view.value)
        display(await forPlay.ask("view", seated({ files: [], place: startOf("") })), []);
      throw new Error(`This link cannot be opened: ${messageOf(error)}`);
    }
  });
