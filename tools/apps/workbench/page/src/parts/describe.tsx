// Describing a game of one's own: beginning one, the file's text, and its rulebook.
import { useEffect, useState } from "preact/hooks";
import {
  beginDraft,
  draft,
  draftError,
  draftVersions,
  isOnBoard,
  undoDraft,
  drafts,
  keepText,
  keys,
  lastRule,
  openDraft,
  openKey,
  rulebook,
  tryDraft,
  type Draft,
} from "../state/drafting";
import { act, current, files } from "../state/game";
import { save } from "../state/saving";
import { Button, pauseInTyping, useIsWide } from "./common";
import { Paper } from "./document";
import { GameForm, stillToGive } from "./game_form";

let trying: number | undefined;

/** All that is typed without a rest is undone as one. */
function typeText(open: Draft, text: string) {
  if (trying === undefined) draftVersions.note(open.file.text);
  keepText(text);
  clearTimeout(trying);
  trying = window.setTimeout(() => {
    trying = undefined;
    void act(() => tryDraft("same"));
  }, pauseInTyping);
}

export function Rulebook() {
  if (!draft.value || !rulebook.value) return null;
  return (
    <>
      <h3 class="kicker">Its rulebook{draftError.value && ", as it last made a game"}</h3>
      <div class="pane rulebook" tabIndex={0} role="region" aria-label="Its rulebook">
        <Paper
          html={rulebook.value}
          anchor={lastRule.value && `rule-${lastRule.value}`}
          takesFocus={false}
        />
      </div>
    </>
  );
}

function Begin() {
  const { game } = current();
  const [title, setTitle] = useState("");
  const [isSameGame, setIsSameGame] = useState(false);
  const begin = (event: Event) => {
    event.preventDefault();
    void beginDraft(title.trim(), isSameGame);
  };
  return (
    <form onSubmit={begin}>
      <p>
        Start from the game that is nearest to yours. That is the one on the board,{" "}
        <strong>{game.title}</strong>, with the readings that you have chosen. Choose another at the
        top of the page, or open a game file there.
      </p>
      <label class="field wide">
        <span>The name of your game</span>
        <input
          required
          pattern=".*\S.*"
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <fieldset>
        <legend class="spoken">How it stands to that game</legend>
        {[false, true].map((each) => (
          <label key={String(each)} class="option">
            <input
              type="radio"
              name="same"
              checked={isSameGame === each}
              onChange={() => setIsSameGame(each)}
            />{" "}
            {each
              ? "It is my account of the same game, and keeps its evidence"
              : "It is another game, and only borrows those rules"}
          </label>
        ))}
      </fieldset>
      <p class="row">
        <button class="main">Begin</button>
      </p>
    </form>
  );
}

function Shelf() {
  const linked = files.value.at(-1);
  const remove = (gone: Draft) => {
    if (
      confirm(
        `Remove ${gone.file.name} from this browser? A copy that you have saved is not touched.`,
      )
    )
      drafts.value = drafts.value.filter((each) => each !== gone);
  };
  return (
    <>
      {linked && (
        <p class="row">
          <Button does={() => act(() => openDraft(linked, files.value.slice(0, -1)))}>
            Edit {linked.name}, which is on the board
          </Button>
        </p>
      )}
      {drafts.value.length > 0 && <h3>Your games in this browser</h3>}
      <ul class="listing">
        {drafts.value.map((each) => (
          <li key={each.key}>
            <span>{each.file.name}</span>
            <Button
              label={`Open ${each.file.name}`}
              does={() => act(() => openDraft(each.file, each.others))}
            >
              Open
            </Button>
            <Button label={`Remove ${each.file.name}`} does={() => remove(each)}>
              Remove
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function DraftState({ open }: { open: Draft }) {
  const wanted = keys.value && stillToGive(keys.value);
  const said = draftError.value
    ? `It makes no game as yet. ${wanted ?? draftError.value}`
    : isOnBoard(open)
      ? "It makes a game, which is on the board to be played."
      : "Another game is on the board.";
  return (
    <div class="draft-head">
      <p role="status" class={draftError.value && !wanted ? "alarm" : undefined}>
        {said}
      </p>
      {!draftError.value && !isOnBoard(open) && (
        <Button does={() => act(() => tryDraft("new"))}>Put this one on the board</Button>
      )}
    </div>
  );
}

function Editor({ open }: { open: Draft }) {
  const isWide = useIsWide();
  useEffect(() => {
    if (!keys.value && !draftError.value) void act(() => tryDraft("same"));
  }, []);
  return (
    <>
      <p class="row small">
        <Button main does={() => save(open.file.name, open.file.text)}>
          Save {open.file.name}
        </Button>
        <Button off={!draftVersions.can("earlier")} does={() => undoDraft("earlier")}>
          Undo
        </Button>
        <Button off={!draftVersions.can("later")} does={() => undoDraft("later")}>
          Redo
        </Button>
        <Button does={() => (openKey.value = "")}>Put it aside</Button>
      </p>
      <DraftState open={open} />
      {keys.value && <GameForm keys={keys.value} />}
      <details open={!keys.value && draftError.value !== "" ? true : undefined}>
        <summary>The file's text, for all that the form does not show</summary>
        <label class="field wide">
          <span>{open.file.name}</span>
          <textarea
            class="code"
            rows={18}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            value={open.file.text}
            onInput={(event) => typeText(open, event.currentTarget.value)}
          />
        </label>
      </details>
      {!isWide && <Rulebook />}
    </>
  );
}

export function Describe() {
  return draft.value ? (
    <Editor key={draft.value.key} open={draft.value} />
  ) : (
    <>
      <Begin />
      <Shelf />
    </>
  );
}
