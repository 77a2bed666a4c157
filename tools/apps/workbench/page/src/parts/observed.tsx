// Entering a game that was observed, and the readings that fit it.
import { useState } from "preact/hooks";
import type { Fit } from "../model/protocol";
import { act, current } from "../state/game";
import {
  enter,
  findFit,
  fit,
  fitError,
  isAtEndOfRecord,
  isFitting,
  log,
  recordOfBoard,
  replaceLog,
  stopFitting,
  undoLog,
  logVersions,
  rulesetSetAside,
  unnamedLog,
} from "../state/observing";
import { save } from "../state/saving";
import { editPosition } from "../state/setting_up";
import { Button, Choice, pauseInTyping } from "./common";
import { Paper } from "./document";

let typing: number | undefined;

/** All that is typed without a rest is undone as one. */
function type(text: string) {
  if (typing === undefined) logVersions.note(log.value.text);
  log.value = { ...log.value, text };
  stopFitting();
  clearTimeout(typing);
  typing = window.setTimeout(() => {
    typing = undefined;
    void findFit();
  }, pauseInTyping);
}

function StoresSeen() {
  const { sides } = current().game;
  const [stores, setStores] = useState(["", ""]);
  const note = (event: Event) => {
    event.preventDefault();
    void act(() => enter(`{[%stores ${stores.map((count) => count || "?").join(",")}]}`)).then(() =>
      setStores(["", ""]),
    );
  };
  return (
    <form class="row" onSubmit={note}>
      {sides.map((side, seat) => (
        <label key={side} class="field number">
          <span>{side}'s store</span>
          <input
            type="number"
            min={0}
            required={stores.every((count) => count === "")}
            value={stores[seat]}
            onInput={(event) => setStores(stores.with(seat, event.currentTarget.value))}
          />
        </label>
      ))}
      <button>Note the stores as seen</button>
    </form>
  );
}

function Readings({ questions }: Fit) {
  const telling = questions.filter(({ readings }) => readings.some((reading) => !reading.fits));
  const silent = questions.filter((question) => !telling.includes(question));
  return (
    <>
      {telling.map(({ title, readings }) => (
        <div key={title} class="card">
          <strong>{title}</strong>
          <ul class="fits">
            {readings.map(({ name, fits }) => (
              <li key={name} class={fits ? "fits" : "ruled-out"}>
                <span>{fits ? "fits" : "ruled out"}</span> {name}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {silent.length > 0 && (
        <p class="aside">
          The record rules out no reading of: {silent.map(({ title }) => title).join("; ")}.
        </p>
      )}
    </>
  );
}

function Verdict({ found }: { found: Fit }) {
  return (
    <>
      <h3>Which readings fit</h3>
      {found.not_checked.map((remark) => (
        <p key={remark} class="alarm">
          Not checked: {remark}
        </p>
      ))}
      <p class="aside">
        Every reading of <code>{found.asked}</code> was tried.
      </p>
      {rulesetSetAside.value && (
        <p class="else">
          The board was under <code>{rulesetSetAside.value}</code>. For this record it is now under{" "}
          <code>{current().place.ruleset}</code>, and so is all that you ask or save. Back restores
          it.
        </p>
      )}
      <Readings {...found} />
      {found.place && !isAtEndOfRecord() && (
        <p class="row">
          <Button does={findFit}>Put the record on the board</Button>
        </p>
      )}
      <details open={found.verdict !== "conforms"}>
        <summary>The whole report</summary>
        <Paper html={found.document} />
        <p class="row">
          <Button does={() => save("report.html", found.document)}>Save the report</Button>
        </p>
      </details>
    </>
  );
}

export function Observed({ numberings }: { numberings: string[] }) {
  const { game, length, place } = current();
  const { text, name, numbering } = log.value;
  const isEmpty = text.trim() === "";
  return (
    <>
      <p>
        Make the moves on the board as they were seen, or paste a record or a table here, or open
        its file. Every reading is tried against it.
      </p>
      <label class="field wide">
        <span>The record</span>
        <textarea
          class="code"
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <p class="row small">
        <Button off={!logVersions.can("earlier")} does={() => undoLog("earlier")}>
          Undo
        </Button>
        <Button off={!logVersions.can("later")} does={() => undoLog("later")}>
          Redo
        </Button>
        <Button does={editPosition}>Set up a position</Button>
        <Button
          off={length === 0 && !place.position}
          does={() => act(async () => replaceLog(await recordOfBoard(), unnamedLog))}
        >
          Use the game on the board
        </Button>
        <Button off={isEmpty} does={() => save(name, text)}>
          Save
        </Button>
        <Button off={isEmpty} does={() => act(() => replaceLog("", unnamedLog))}>
          Clear
        </Button>
      </p>
      <p
        role="status"
        class={
          fitError.value ? "alarm message" : fit.value?.verdict === "faults" ? "alarm" : undefined
        }
      >
        {fitError.value || fit.value?.headline || (isEmpty ? "Nothing has been entered yet." : "")}
      </p>
      {isFitting.value && <Button does={stopFitting}>Stop trying the readings</Button>}
      {!isFitting.value && !fit.value && !isEmpty && (
        <Button does={findFit}>Try the readings of {game.title}</Button>
      )}
      {game.family === "sowing" && (
        <>
          <StoresSeen />
          <Choice
            label="If the holes are numbered"
            value={numbering}
            among={[
              ["", "as the record says"],
              ...numberings.map((each): [string, string] => [each, each]),
            ]}
            choose={(chosen) => {
              log.value = { ...log.value, numbering: chosen };
              return findFit();
            }}
          />
        </>
      )}
      {fit.value && <Verdict found={fit.value} />}
    </>
  );
}
