// The board, whose turn it is, and the buttons that step through the game.
import { act, current, goToTurn, prompt, step, tab } from "../state/game";
import { enter } from "../state/observing";
import { askForHint, letProgramMove, makeMove, showsParting, touch } from "../state/playing";
import { setUp } from "../state/setting_up";
import { animation, endAnimation, stepPart, stepTurn } from "../state/stepping";
import { PlayedBoard } from "./board";
import { Button, Html, useIsWide } from "./common";
import { Rulebook } from "./describe";
import { SideBySide } from "./parting";
import { changed } from "./rules";
import { SetUpBoard } from "./set_up";

/** Under Observed, a move is written down. Elsewhere it is played. */
const isObserving = () => tab.value === "observed";
const make = (move: string) => (isObserving() ? enter(move) : makeMove(move));

function touchSite(site: number) {
  if (current().next.is_automatic && !isObserving() && !step.value) return letProgramMove();
  return touch(site, make, isObserving() ? enter : undefined);
}

function Controls() {
  const { at, length, game, told } = current();
  const part = game.family === "sowing" ? "lap" : "hop";
  const shown = told[0].steps.find((each) => each.part === step.value?.part);
  const within =
    !shown || told[0].steps.length === 1
      ? ""
      : shown.is_numbered
        ? `, ${part} ${shown.part}`
        : ", what follows";
  const isAtEnd = at === length && !step.value;
  return (
    <div class="steps-bar" role="group" aria-label="Step through the game">
      <Button label="Previous turn" off={at === 0} does={() => stepTurn(-1)}>
        « turn
      </Button>
      <Button label={`Previous ${part}`} off={at === 0} does={() => stepPart(-1)}>
        ‹ {part}
      </Button>
      <span class="where">{at === 0 ? "The start" : `Turn ${at} of ${length}${within}`}</span>
      <Button label={`Next ${part}`} off={isAtEnd} does={() => stepPart(1)}>
        {part} ›
      </Button>
      <Button label="Next turn" off={isAtEnd} does={() => stepTurn(1)}>
        turn »
      </Button>
    </div>
  );
}

function Offers() {
  const { next, is_over: isOver } = current();
  const { lead, offers } = prompt.value;
  if (animation.value) return <Button does={endAnimation}>Skip to the end of the turn</Button>;
  if (next.is_automatic && !isObserving())
    return <Button does={letProgramMove}>Let the program move</Button>;
  const drawsLots = next.draws_lots && !isObserving();
  const shown = offers ?? next.offers;
  return (
    <>
      {lead && <span>{lead}</span>}
      {drawsLots && (
        <Button main does={letProgramMove}>
          Draw the lots
        </Button>
      )}
      {shown.map(({ move, label }) => (
        <Button key={move} main={shown.length === 1} does={() => act(() => make(move))}>
          {label}
        </Button>
      ))}
      {!isOver && !offers && !isObserving() && next.sites.length > 0 && (
        <Button does={askForHint}>Hint</Button>
      )}
    </>
  );
}

function GameBoard() {
  const { board, next, situation, holdings, parting, at } = current();
  const { picked, marked, refused } = prompt.value;
  const isMine = !step.value && (!next.is_automatic || isObserving());
  return (
    <>
      <PlayedBoard
        board={step.value?.board ?? board}
        frame={step.value?.frame}
        movable={isMine ? next.sites : []}
        picked={picked}
        marked={marked}
        touch={touchSite}
      />
      <div class="status">
        <p class="situation">
          <strong>
            {animation.value
              ? `Turn ${at} is being made.`
              : step.value
                ? "This is part of a turn."
                : situation}
          </strong>{" "}
          <span class="aside">{step.value ? "" : holdings}</span>
        </p>
        {/* The focus would be lost with a button that goes when it is pressed. */}
        <div
          class="row offers"
          onClick={() =>
            document
              .querySelector<HTMLElement>(".site[tabindex='0']")
              ?.focus({ preventScroll: true })
          }
        >
          <Offers />
        </div>
      </div>
      <div role="alert">{refused && <Html of={refused} class="refusal" />}</div>
      <Controls />
      {parting?.at !== undefined && parting.at !== at && (
        <p class="row">
          <Button does={() => goToTurn(parting.at ?? 0)}>Show where the two readings part</Button>
        </p>
      )}
    </>
  );
}

function Notices() {
  const { game } = current();
  return (
    <div class="notices">
      {game.changes.length > 0 && (
        <p class="aside">
          Not the usual readings:{" "}
          {game.changes.map((change) => (
            <Html key={change.html} as="span" class="change" of={change} />
          ))}
        </p>
      )}
      <Html of={game.notices} />
      {game.warnings.map((warning) => (
        <p key={warning} class="alarm message">
          {warning}
        </p>
      ))}
    </div>
  );
}

export function Stage() {
  const view = current();
  const isWide = useIsWide();
  // On a narrow screen the two boards are shown beside the rule that was changed.
  const isParted = showsParting(view) && (isWide || changed.value === undefined);
  const isDescribing = isWide && tab.value === "describe";
  return (
    <section
      id="stage"
      class={isDescribing ? "stage with-rulebook" : "stage"}
      aria-label="The board"
      tabIndex={-1}
    >
      {setUp.value ? <SetUpBoard setUp={setUp.value} /> : isParted ? <SideBySide /> : <GameBoard />}
      <Notices />
      {isDescribing && <Rulebook />}
    </section>
  );
}
