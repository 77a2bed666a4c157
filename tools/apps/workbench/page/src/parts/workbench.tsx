// The whole page: which game, the board, and one panel at a time beside it.
import { forPages } from "../model/model";
import type { Catalogue } from "../model/protocol";
import { openKey } from "../state/drafting";
import { current, prompt, step, tab, tabs, view, waiting, type Tab } from "../state/game";
import { canKeep, trouble } from "../state/kept";
import { openFiles } from "../state/opening";
import { beginAgain } from "../state/playing";
import { leaveSetUp } from "../state/setting_up";
import { animation } from "../state/stepping";
import { Ask } from "./ask";
import { Button, Html, useAnswer } from "./common";
import { Describe } from "./describe";
import { Reader } from "./document";
import { Observed } from "./observed";
import { Play } from "./play";
import { Rules } from "./rules";
import { Stage } from "./stage";
import { Take } from "./take";

const tabNames = Object.keys(tabs) as Tab[];

function GameChoice({ games }: { games: Catalogue["games"] }) {
  const { game } = current();
  const groups = {
    "The main games": games.filter((each) => each.is_main),
    "Other sowing games": games.filter((each) => !each.is_main && each.family === "sowing"),
    "Other leaping games": games.filter((each) => !each.is_main && each.family === "leaping"),
  };
  const choose = (id: string) => {
    openKey.value = "";
    leaveSetUp();
    return beginAgain(id, []);
  };
  const isListed = game.is_built_in && games.length > 0;
  return (
    <select
      aria-label="The game"
      value={isListed ? game.id : ""}
      onChange={(event) => void choose(event.currentTarget.value)}
    >
      {!isListed && <option value="">{game.title}</option>}
      {Object.entries(groups).map(([label, members]) => (
        <optgroup key={label} label={label}>
          {members.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function OpenFile() {
  const open = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    void openFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <label class="pill">
      <input type="file" class="spoken" multiple onChange={open} />
      Open a file
    </label>
  );
}

function Tabs() {
  const moveAlong = (event: KeyboardEvent) => {
    const now = tabNames.indexOf(tab.value);
    const next = { ArrowRight: now + 1, ArrowLeft: now - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    tab.value = tabNames.at(next % tabNames.length) ?? "play";
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  return (
    <div role="tablist" aria-label="What to do" onKeyDown={moveAlong}>
      {tabNames.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={tab.value === name}
          aria-controls="panel"
          tabIndex={tab.value === name ? 0 : -1}
          onClick={() => (tab.value = name)}
        >
          {tabs[name]}
        </button>
      ))}
    </div>
  );
}

/** What a screen reader is told whenever the board changes. */
function Spoken() {
  const { told, situation, parting, at } = current();
  const [turn] = told;
  const part = animation.value
    ? undefined
    : turn.steps.find((each) => each.part === step.value?.part);
  const { lead, offers } = prompt.value;
  return (
    <div class="spoken" aria-live="polite" aria-atomic="true">
      {offers ? (
        `${lead ?? "Choose:"} ${offers.map((offer) => offer.label).join(", or ")}`
      ) : part ? (
        <Html of={part} />
      ) : (
        `${at > 0 ? `Turn ${at}. ` : ""}${turn.spoken} ${situation}`
      )}
      {parting?.at === at && <Html of={parting} />}
    </div>
  );
}

function Trouble() {
  return (
    <div role="alert">
      {trouble.value && (
        <div class="trouble">
          <p class="message" tabIndex={0}>
            {trouble.value}
          </p>
          <Button does={() => (trouble.value = "")}>Close</Button>
        </div>
      )}
    </div>
  );
}

function Bench() {
  const { game } = current();
  const catalogue = useAnswer([], () => forPages.ask("games", { files: [] }));
  const panels = {
    play: <Play />,
    rules: <Rules />,
    ask: <Ask />,
    observed: <Observed numberings={catalogue?.numberings ?? []} />,
    describe: <Describe />,
    take: <Take />,
  };
  return (
    <>
      <header>
        <div>
          <p class="kicker">The attest workbench</p>
          <h1>{game.title}</h1>
        </div>
        <div class="row">
          <GameChoice games={catalogue?.games ?? []} />
          <OpenFile />
        </div>
      </header>
      <main data-busy={waiting.value > 0 || animation.value !== undefined}>
        <Trouble />
        {!canKeep.value && (
          <p class="alarm">
            This browser will keep nothing for the page. A reload keeps the game on the board, and
            nothing else: save your work as files.
          </p>
        )}
        <div class="bench">
          <Stage />
          <div class="side">
            <Tabs />
            <div id="panel" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
              <h2 class="spoken">{tabs[tab.value]}</h2>
              {panels[tab.value]}
            </div>
          </div>
        </div>
        <Spoken />
        <Reader />
      </main>
      <footer>
        <Html of={game.footer} />
      </footer>
    </>
  );
}

export function Workbench() {
  return view.value ? <Bench /> : <Trouble />;
}
