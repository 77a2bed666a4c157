// A game that was observed, and which readings fit it.
import { signal } from "@preact/signals";
import { forPlay, Model, Stopped } from "../model/model";
import type { Fit } from "../model/protocol";
import { act, current, files, here, visit } from "./game";
import { kept, messageOf } from "./kept";

/** Turns that were not seen can make this slow, so it has a worker that can be stopped. */
const forFitting = new Model("fitting");

export const unnamedLog = "observed.game";
export const log = kept("observed", { name: unnamedLog, text: "", numbering: "" }, "localStorage");
export const fit = signal<Fit | undefined>(undefined);
export const fitError = signal("");
export const isFitting = signal(false);

/** The texts before each entry made on the board, and the moves that the last one left there. */
export const earlierTexts = signal<string[]>([]);

export function stopFitting() {
  forFitting.stop();
}

export async function findFit() {
  const asked = log.value;
  stopFitting();
  fitError.value = "";
  isFitting.value = asked.text.trim() !== "";
  try {
    const found = isFitting.value
      ? await forFitting.ask("fit", { ...here(), ...asked })
      : undefined;
    if (asked !== log.value) return;
    if (found?.place) await visit({ files: files.value, place: found.place }, "passing");
    fit.value = found;
  } catch (error) {
    if (asked !== log.value) return;
    fit.value = undefined;
    fitError.value =
      error instanceof Stopped
        ? "Stopped before it was known which readings fit."
        : messageOf(error);
  } finally {
    if (asked === log.value) isFitting.value = false;
  }
}

/** Whether the board shows the end of the record, and so is where its next move would be made. */
export function isAtEndOfRecord() {
  const { place, at, length } = current();
  const end = fit.value?.place;
  return at === length && end?.moves === place.moves && end.position === place.position;
}

/** The game as far as the board shows it, as a record that names no readings. */
export async function recordOfBoard() {
  const { position } = current().place;
  return (
    (position ? `[Position "${position}"]\n` : "") +
    (await forPlay.ask("record", here())).moves_so_far
  );
}

export async function replaceLog(text: string, name = log.value.name) {
  earlierTexts.value = [...earlierTexts.value, log.value.text];
  log.value = { ...log.value, name, text };
  await findFit();
}

/** Adds a move, or the like, whether or not the readings on the board allow it. */
export async function enter(entry: string) {
  const isBegun = log.value.text.trim() !== "";
  if (isBegun && !(fit.value?.takes_moves && isAtEndOfRecord())) {
    throw new Error(
      "The board is not at the end of a written list of moves that fits, so it cannot add to the record. Type in the record, or take its last entry back.",
    );
  }
  const text = isBegun ? log.value.text : await recordOfBoard();
  // A line that begins with # is a remark to its end.
  const gap = /(^|\s)$/.test(text) ? "" : /(^|\n)\s*#.*$/.test(text) ? "\n" : " ";
  await replaceLog(text + gap + entry);
}

export const takeEntryBack = () =>
  act(async () => {
    const { place } = here();
    log.value = { ...log.value, text: earlierTexts.value.at(-1) ?? log.value.text };
    earlierTexts.value = earlierTexts.value.slice(0, -1);
    if (log.value.text.trim() === "")
      await visit({ ...here(), place: { ...place, moves: "" } }, "passing");
    await findFit();
  });
