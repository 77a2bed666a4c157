// A game that was observed, and which readings fit it.
import { computed, signal } from "@preact/signals";
import { forPlay, Model, Stopped } from "../model/model";
import type { Fit, GameFile } from "../model/protocol";
import { act, current, files, here, view, visit } from "./game";
import { kept, messageOf } from "./kept";
import { undoing } from "./undoing";

/** Turns that were not seen can make this slow, so it has a worker that can be stopped. */
const forFitting = new Model("fitting");

export const unnamedLog = "observed.game";
export const log = kept("observed", { name: unnamedLog, text: "", numbering: "" }, "localStorage");
export const logVersions = undoing("observed-versions");
export const fitError = signal("");
export const isFitting = signal(false);

const found = signal<(Fit & { files: GameFile[]; text: string }) | undefined>(undefined);

/** What was found under other rules, or of another text, says nothing of these. */
export const fit = computed(() => {
  const isOfThisGame =
    found.value?.asked === view.value?.game.with_questions_open &&
    JSON.stringify(found.value?.files) === JSON.stringify(files.value);
  return isOfThisGame && found.value?.text === log.value.text ? found.value : undefined;
});

/** The user's own ruleset, and the one that the record put on the board in its place. */
const moved = signal({ from: "", to: "" });
export const rulesetSetAside = computed(() =>
  moved.value.to === view.value?.place.ruleset && moved.value.from !== moved.value.to
    ? moved.value.from
    : "",
);

export const stopFitting = () => forFitting.stop();

export async function findFit() {
  const [asked, used, shown] = [log.value, files.value, current().place];
  const ruleset = rulesetSetAside.value || shown.ruleset;
  stopFitting();
  fitError.value = "";
  isFitting.value = asked.text.trim() !== "";
  try {
    const answer = isFitting.value
      ? await forFitting.ask("fit", { files: used, place: { ...shown, ruleset }, ...asked })
      : undefined;
    if (asked !== log.value || used !== files.value) return;
    if (answer?.place) {
      const isFirst =
        shown.moves !== found.value?.place?.moves || answer.place.ruleset !== shown.ruleset;
      await visit({ files: used, place: answer.place }, isFirst ? "new" : "passing");
      moved.value = { from: ruleset, to: answer.place.ruleset };
    }
    found.value = answer && { ...answer, files: used, text: asked.text };
  } catch (error) {
    if (asked !== log.value) return;
    found.value = undefined;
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

/** The game as far as the board shows it. */
export const recordOfBoard = async () => (await forPlay.ask("record", here())).so_far;

export async function replaceLog(text: string, name = log.value.name) {
  logVersions.note(log.value.text);
  log.value = { ...log.value, name, text };
  await findFit();
}

/** Adds a move, or the like, whether or not the readings on the board allow it. */
export async function enter(entry: string) {
  const isBegun = log.value.text.trim() !== "";
  if (isBegun && !(fit.value?.takes_moves && isAtEndOfRecord())) {
    throw new Error(
      "The board can add to the record only while it shows its end, and the record is a list of lettered moves that fits. Put the record on the board, undo its last entry, type in it, or clear it.",
    );
  }
  const text = isBegun ? log.value.text : await recordOfBoard();
  // A tag has a line to itself, and so has a remark that begins with #.
  const gap = /(^|\s)$/.test(text) ? "" : /(\]|(#|\/\/).*)$/.test(text) ? "\n" : " ";
  await replaceLog(text + gap + entry);
}

export const undoLog = (way: "earlier" | "later") =>
  act(async () => {
    const wasOnBoard = isAtEndOfRecord();
    log.value = { ...log.value, text: logVersions.go(way, log.value.text) };
    if (wasOnBoard && log.value.text.trim() === "")
      await visit({ ...here(), place: { ...current().place, moves: "" } }, "passing");
    await findFit();
  });
