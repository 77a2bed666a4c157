// The user's own game files. The text of each is what is kept; the form only rewrites it.
import { computed, signal } from "@preact/signals";
import { forPages, forPlay } from "../model/model";
import type { GameFile, Keys } from "../model/protocol";
import { startOf } from "./address";
import { act, current, files, here, visit, type Arrival } from "./game";
import { kept, messageOf } from "./kept";
import { undoing } from "./undoing";

export interface Draft {
  key: string;
  id: string;
  file: GameFile;
  /** The user's other files, which this one may extend. */
  others: GameFile[];
}

export const drafts = kept<Draft[]>("games", [], "localStorage");
export const openKey = kept("open-game", "", "sessionStorage");
export const draft = computed(() => drafts.value.find((each) => each.key === openKey.value));

export const keys = signal<Keys | undefined>(undefined);
export const draftError = signal("");
/** Of the last text that made a game; and the rule in it that was last changed. */
export const rulebook = signal("");
export const lastRule = signal("");

export const draftVersions = undoing("game-versions");

export const filesOf = (each: Draft) => [...each.others, each.file];

export const isOnBoard = (each: Draft) =>
  current().game.id === each.id && JSON.stringify(files.value) === JSON.stringify(filesOf(each));

function store(changed: Draft) {
  drafts.value = drafts.value.map((each) => (each.key === changed.key ? changed : each));
}

function writeRulebook(shown: Draft) {
  forPages.run({ words: ["rules", shown.id], output: "rulebook.html", files: filesOf(shown) }).then(
    ({ text }) => {
      if (draft.value?.file.text === shown.file.text) rulebook.value = text;
    },
    (error: unknown) => (draftError.value = messageOf(error)),
  );
}

/** Puts the open draft on the board, unless it is there already or makes no game as yet. */
export async function tryDraft(how: Arrival) {
  if (!draft.value) return;
  keys.value = await forPlay.ask("read_draft", draft.value.file).catch(() => undefined);
  const id =
    typeof keys.value?.id === "string" ? keys.value.id.trim().toLowerCase() : draft.value.id;
  const tried = { ...draft.value, id };
  store(tried);
  try {
    // A game that is being played goes on, for as long as the file allows its moves.
    const fromStart = () => visit({ files: filesOf(tried), place: startOf(id) }, how);
    const { place, game } = current();
    if (game.id !== id || game.is_built_in) await fromStart();
    else if (!isOnBoard(tried)) await visit({ files: filesOf(tried), place }, how).catch(fromStart);
    draftError.value = "";
    writeRulebook(tried);
  } catch (error) {
    draftError.value = messageOf(error);
  }
}

export async function openDraft(file: GameFile, others: GameFile[]) {
  const known = drafts.value.find((each) => each.file.text === file.text);
  const opened = {
    key: known?.key ?? `${Date.now()}-${drafts.value.length}`,
    id: "",
    file,
    others,
  };
  drafts.value = [opened, ...drafts.value.filter((each) => each !== known)];
  openKey.value = opened.key;
  draftVersions.clear();
  rulebook.value = lastRule.value = "";
  await tryDraft("new");
}

export const beginDraft = (title: string, isSameGame: boolean) =>
  act(async () => {
    const file = await forPlay.ask("new_draft", { ...here(), title, is_same_game: isSameGame });
    await openDraft(file, current().game.is_built_in ? [] : files.value);
  });

/** Keeps what is typed at once, whether or not it is tried. */
export function keepText(text: string) {
  if (draft.value) store({ ...draft.value, file: { ...draft.value.file, text } });
}

export const editKeys = (change: (keys: Keys) => void) =>
  act(async () => {
    if (!draft.value) return;
    const changed = await forPlay.ask("read_draft", draft.value.file);
    // The form writes keys that version 1 lacks. This is the upgrade that the manual gives.
    if (changed.version === 1)
      Object.assign(
        changed,
        { version: 2 },
        changed.extends && !changed.board ? { same_game: true } : {},
      );
    change(changed);
    draftVersions.note(draft.value.file.text);
    keepText(await forPlay.ask("write_draft", { keys: changed, text: draft.value.file.text }));
    await tryDraft("same");
  });

export const undoDraft = (way: "earlier" | "later") =>
  act(async () => {
    if (draft.value) keepText(draftVersions.go(way, draft.value.file.text));
    await tryDraft("same");
  });
