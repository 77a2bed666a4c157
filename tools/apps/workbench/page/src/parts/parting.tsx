// The first turn at which two readings part, side by side.
import { forPlay } from "../model/model";
import { act, arrive, current, seated } from "../state/game";
import { compareWith } from "./ask";
import { Button, Html, SavePicture } from "./common";

export const changeRuleset = (ruleset: string) =>
  act(async () => {
    arrive(await forPlay.ask("change", { ...seated(), ruleset }), "new");
  });

const settle = () =>
  act(async () => {
    arrive(await forPlay.ask("settle", seated()), "new");
  });

const toBoard = () => document.getElementById("stage")?.focus();

export function SideBySide() {
  const { parting, place, game } = current();
  if (!parting) return null;
  return (
    <div class="parting">
      <Html as="p" class="verdict" of={parting} />
      <p class="row">
        <Button main does={() => settle().then(toBoard)}>
          Play on under the new reading
        </Button>
        <Button does={() => changeRuleset(place.against).then(toBoard)}>
          Go back to the earlier
        </Button>
      </p>
      <div class="sides">
        {parting.sides.map((side, number) => {
          const which = number === 0 ? "earlier" : "new";
          return (
            <div key={which}>
              <p class="kicker">The {which} reading</p>
              <figure>
                <Html of={{ html: side.board.svg }} />
              </figure>
              <Html of={side} class="telling" />
              <Html of={side.readings} class="why" />
              <p class="row small">
                <SavePicture
                  name={`${game.id}-${which}`}
                  svg={() => side.board.svg}
                  of={`the ${which} reading's board`}
                />
              </p>
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** What is said while two readings are held against each other, and have not parted. */
export function NoPartingYet() {
  const { parting, place } = current();
  if (!parting || parting.at !== undefined) return null;
  return (
    <div class="else">
      <p>
        <Html as="span" of={parting} /> Play on, and the first turn at which they part will be
        shown.
      </p>
      <p class="row">
        <Button does={() => compareWith(place.against)}>Find a game in which they part</Button>
        <Button does={settle}>Stop comparing</Button>
      </p>
    </div>
  );
}
