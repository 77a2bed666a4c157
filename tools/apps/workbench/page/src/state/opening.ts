// Files that the user opens: game files, records and logs.
import { forPages, forPlay } from "../model/model";
import type { GameFile } from "../model/protocol";
import { drafts, filesOf, openDraft } from "./drafting";
import { act, current, files, tab, visit } from "./game";
import { log, replaceLog } from "./observing";

const isGameFile = (file: GameFile) => file.name.toLowerCase().endsWith(".toml");

/** Whether a text has this id as the value of a key or a tag. */
const names = (text: string, id: string) =>
  id !== "" &&
  text
    .toLowerCase()
    .split(/["',@]/)
    .includes(id);

/** The user's own files behind a game that a text names. */
function filesNamedIn(text: string): GameFile[] {
  if (names(text, current().game.id)) return files.value;
  const named = drafts.value.find((each) => names(text, each.id));
  return named ? filesOf(named) : [];
}

/** The file to show is the one that no other extends. */
async function openGameFiles(opened: GameFile[]) {
  const keys = await Promise.all(
    opened.map((file) =>
      forPlay.ask("read_draft", file).catch(() => ({ id: undefined, extends: undefined })),
    ),
  );
  const chosen = Math.max(
    0,
    keys.findLastIndex(({ id }) => keys.every((other) => other.extends !== id)),
  );
  const [file] = opened.splice(chosen, 1);
  const base = keys[chosen]?.extends;
  if (file)
    await openDraft(
      file,
      opened.length > 0 || typeof base !== "string" || base === keys[chosen]?.id
        ? opened
        : filesNamedIn(base),
    );
  tab.value = "describe";
}

/** A record that names its ruleset and keeps to it is a game to play on. Any other was observed. */
async function openLog(file: GameFile) {
  const used = filesNamedIn(file.text);
  const place =
    tab.value === "observed"
      ? null
      : await forPlay.ask("open", { ...file, numbering: "", files: used }).catch(() => null);
  if (place) {
    await visit({ files: used, place });
    tab.value = "play";
  } else {
    tab.value = "observed";
    log.value = { ...log.value, numbering: "" };
    await replaceLog(file.text, file.name);
  }
}

export const openFiles = (chosen: File[]) =>
  act(async () => {
    const opened = await Promise.all(chosen.map((file) => forPages.read(file)));
    const [gameFiles, [first, ...more]] = [
      opened.filter(isGameFile),
      opened.filter((file) => !isGameFile(file)),
    ];
    if (more.length > 0)
      throw new Error(
        `Open one record at a time. Nothing was done with ${opened.map((file) => file.name).join(", ")}.`,
      );
    if (gameFiles.length > 0) await openGameFiles(gameFiles);
    if (first) await openLog(first);
  });

/** A line of play in an answer. If the answer compared two rulesets, so does the board. */
export const openLine = (
  record: string,
  used: GameFile[],
  compared?: { against: string; ruleset: string },
) =>
  act(async () => {
    const place = await forPlay.ask("open", {
      name: "the line",
      text: record,
      numbering: "",
      files: used,
    });
    if (place) await visit({ files: used, place: { ...place, ...compared } });
    const at = current().parting?.at;
    if (at !== undefined) await visit({ files: used, place: { ...current().place, at } }, "same");
    document.getElementById("stage")?.focus();
  });
