// The turns told, the list of them, and who plays.
import { useState } from "preact/hooks";
import type { ToldRule, ToldTurn } from "../model/protocol";
import { act, current, goToTurn, here, players, step, visit } from "../state/game";
import { forget, leadsTo, lines } from "../state/lines";
import { beginAgain, makeMove, setComment, setPlayer } from "../state/playing";
import { editPosition } from "../state/setting_up";
import { animate, pace, showPart } from "../state/stepping";
import { Button, Choice, counted, Field, Html } from "./common";
import { NoPartingYet } from "./parting";

const playerNames: [string, string][] = [
  ["human", "a person"],
  ["random", "the program, at random"],
  ["greedy", "the program, greedily"],
  ["search", "the program, thinking"],
];

function RuleUsed({ rule, isOpen }: { rule: ToldRule; isOpen: boolean }) {
  return (
    <details class={`card ${rule.standing}`} open={isOpen}>
      <summary>
        <strong>{rule.title}</strong> <cite>{rule.source}</cite>
      </summary>
      <p>
        <Html as="span" of={rule} />{" "}
        {rule.has_choice && (
          <a role="link" tabIndex={0} data-anchor={`question-${rule.id}`}>
            Try another reading
          </a>
        )}
      </p>
    </details>
  );
}

function Steps({ turn, isOnBoard }: { turn: ToldTurn; isOnBoard: boolean }) {
  const hasSeveral = turn.steps.length > 1;
  return (
    <ol class="laps">
      {turn.steps.map((each) => {
        const mark = each.is_numbered ? each.part : "·";
        const show = async () => {
          if (!isOnBoard) await goToTurn(turn.number);
          await showPart(each.part);
        };
        return (
          <li
            key={each.part}
            aria-current={
              isOnBoard && hasSeveral && step.value?.part === each.part ? "step" : undefined
            }
          >
            {hasSeveral && (
              <Button label={`Show part ${each.part} of turn ${turn.number}`} does={show}>
                {mark}
              </Button>
            )}
            <Html as="span" of={each} />
          </li>
        );
      })}
    </ol>
  );
}

function Told({ turn, isOnBoard }: { turn: ToldTurn; isOnBoard: boolean }) {
  return (
    <article class="told">
      <h3>
        {turn.number > 0 && (
          <>
            <span class="kicker">Turn {turn.number}</span> {turn.actor}:{" "}
          </>
        )}
        <Html as="span" of={turn} />
      </h3>
      {turn.steps.length > 0 && <Steps turn={turn} isOnBoard={isOnBoard} />}
      {turn.comments.map((comment, number) => (
        <blockquote key={number}>{comment}</blockquote>
      ))}
      <div class="why">
        {turn.rules.map((rule) => (
          <RuleUsed
            key={`${turn.number} ${rule.id}`}
            rule={rule}
            isOpen={isOnBoard && rule.is_new}
          />
        ))}
      </div>
      {turn.notes.length > 0 && (
        <details class="else">
          <summary>
            {turn.notes.length === 1 ? "Another reading" : "Other readings"} would have gone
            otherwise
          </summary>
          {turn.notes.map((note, number) => (
            <Html key={number} as="p" of={note} />
          ))}
        </details>
      )}
    </article>
  );
}

function TurnList() {
  const { turns, at, length } = current();
  return (
    <>
      <h3>The game so far</h3>
      <p class="aside">Go back to any turn, and make another move there to branch.</p>
      <div class="turn-list">
        <button
          type="button"
          aria-current={at === 0 ? "step" : undefined}
          onClick={() => void goToTurn(0)}
        >
          start
        </button>
        {turns.map(({ number, actor, move }) => (
          <button
            key={number}
            type="button"
            aria-current={number === at ? "step" : undefined}
            aria-label={`${number} ${move}, by ${actor}`}
            onClick={() => void goToTurn(number)}
          >
            <small>{number}</small> {move}
          </button>
        ))}
        {(turns.at(-1)?.number ?? 0) < length && (
          <Button does={() => goToTurn(length)}>… the end</Button>
        )}
      </div>
    </>
  );
}

function OtherLines() {
  const others = lines.value.filter((line) => !leadsTo(line, here()));
  if (others.length === 0) return null;
  return (
    <details>
      <summary>Other lines that you have had on the board ({others.length})</summary>
      <ul class="listing">
        {others.map((line) => {
          const name = `${line.title}, ${counted(line.length, "turn")}`;
          return (
            <li key={JSON.stringify(line.place)}>
              <span>
                {name}
                <code>
                  {line.place.against || line.place.ruleset}:{" "}
                  {line.place.moves.length > 60
                    ? `… ${line.place.moves.slice(-60)}`
                    : line.place.moves}
                </code>
              </span>
              <Button label={`Open ${name}`} does={() => act(() => visit(line))}>
                Open
              </Button>
              <Button label={`Forget ${name}`} does={() => forget(line)}>
                Forget
              </Button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

function TypedMove() {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    void act(() => makeMove(typed)).then(() => setTyped(""));
  };
  return (
    <details>
      <summary>Type a move, or choose from all that are legal</summary>
      <form class="row" onSubmit={submit}>
        <label class="field">
          <span>A move</span>
          <input
            class="code"
            autocapitalize="off"
            spellcheck={false}
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button>Make it</button>
      </form>
      <p class="row small">
        {current().next.all.map(({ move, label }) => (
          <Button key={move} does={() => act(() => makeMove(move))}>
            {label}
          </Button>
        ))}
      </p>
    </details>
  );
}

function About() {
  const { game } = current();
  return (
    <details>
      <summary>About the game, and the marks on its board</summary>
      <Html of={game.about} />
      <div class="marks">
        {game.key.map(({ svg, meaning }) => (
          <figure key={meaning}>
            <Html of={{ html: svg }} />
            <figcaption>{meaning}</figcaption>
          </figure>
        ))}
      </div>
      <Html of={game.standings} />
    </details>
  );
}

export function Play() {
  const { told, game, at, length } = current();
  return (
    <>
      <NoPartingYet />
      {length === 0 && <Html of={game.about} />}
      {told.map((turn) => (
        <Told key={turn.number} turn={turn} isOnBoard={turn.number === at} />
      ))}
      {length > 0 && <TurnList />}
      <p class="row">
        <Button does={beginAgain}>New game</Button>
        <Button does={editPosition}>Set up a position</Button>
        {at > 0 && pace.value !== "none" && <Button does={animate}>Show this turn again</Button>}
      </p>
      <div class="row">
        {([0, 1] as const).map((seat) => (
          <Choice
            key={seat}
            label={`${game.sides[seat]} is`}
            value={players.value[seat]}
            among={playerNames}
            choose={(name) => setPlayer(seat, name)}
          />
        ))}
        <Choice
          label="Animation"
          value={pace.value}
          among={[
            ["slow", "slow"],
            ["quick", "quick"],
            ["none", "none"],
          ]}
          choose={(chosen) => (pace.value = chosen)}
        />
      </div>
      <Field
        key={at}
        label={
          at > 0
            ? `Your comment on turn ${at}, for the transcript`
            : "Your comment before the game, for the transcript"
        }
        rows={2}
        value={told[0].comments.join(" ")}
        eager
        set={(comment) => setComment(at, comment)}
      />
      <TypedMove />
      <OtherLines />
      <About />
    </>
  );
}
