// Questions that take some work. Each is a command of the program's, run in a worker of its own.
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Model, Stopped } from "../model/model";
import type { GameFile, Progress } from "../model/protocol";
import { current, files, tab } from "../state/game";
import { kept, messageOf } from "../state/kept";
import { openLine } from "../state/opening";
import { save } from "../state/saving";
import { Button, Choice } from "./common";
import { Paper } from "./document";
import { useRuleList } from "./rules";

const forStudy = new Model("study");

interface Answer {
  question: string;
  words: string[];
  files: GameFile[];
  html: string;
  remarks: string[];
}

const answers = kept<Answer[]>("answers", [], "sessionStorage");
const mostAnswers = 5;
const running = signal<{ question: string; progress?: Progress } | undefined>(undefined);
const failure = signal("");

const asTyped = (words: string[], used: GameFile[]) =>
  ["attest", ...words, ...(used.length > 0 ? ["--corpus", "."] : [])]
    .map((word) => (word.includes(" ") ? `'${word}'` : word))
    .join(" ");

let questionsAsked = 0;

/** A new question takes the place of any that is still being worked on. */
async function ask(question: string, words: string[]) {
  forStudy.stop();
  const [number, used] = [++questionsAsked, files.value];
  running.value = { question };
  failure.value = "";
  try {
    const { text, remarks } = await forStudy.run(
      { words, output: "answer.html", files: used },
      (progress) => (running.value = { question, progress }),
    );
    answers.value = [{ question, words, files: used, html: text, remarks }, ...answers.value].slice(
      0,
      mostAnswers,
    );
  } catch (error) {
    if (number === questionsAsked)
      failure.value =
        error instanceof Stopped
          ? "Stopped. Nothing was concluded."
          : `${messageOf(error)}\n\nOptions and more memory can be given only on the command line:\n${asTyped(words, used)}`;
  }
  if (number === questionsAsked) {
    running.value = undefined;
    forStudy.rest();
  }
}

export function compareWith(other: string) {
  tab.value = "ask";
  return ask("Where do the two readings part, and how often?", [
    "compare",
    other,
    current().place.ruleset,
  ]);
}

function Running() {
  const job = running.value;
  const element = useRef<HTMLDivElement>(null);
  const wasRunning = useRef(false);
  useEffect(() => {
    if (job) element.current?.scrollIntoView({ block: "nearest" });
    else if (wasRunning.current) element.current?.scrollIntoView({ block: "start" });
    wasRunning.current = job !== undefined;
  }, [job?.question]);
  return (
    <div ref={element}>
      <p role="status" class={failure.value ? "alarm message" : "spoken"}>
        {job
          ? `Working: ${job.question}`
          : failure.value || (answers.value.length > 0 ? "The answer is below." : "")}
      </p>
      {job && (
        <div class="else working">
          <p>
            {job.question}{" "}
            <span class="aside">
              {job.progress ? `${job.progress.label}, ${job.progress.percent}%` : "beginning"}
            </span>
          </p>
          <progress
            aria-label="How far this step has come"
            max={100}
            value={job.progress?.percent}
          />
          <Button does={() => forStudy.stop()}>Stop</Button>
        </div>
      )}
    </div>
  );
}

function AnswerShown({ answer, isLatest }: { answer: Answer; isLatest: boolean }) {
  const [command = "", ruleset = "", other = ""] = answer.words;
  const [isOpen, setIsOpen] = useState(isLatest);
  useEffect(() => setIsOpen(isLatest), [isLatest]);
  return (
    <details class="answer" open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <strong>{answer.question}</strong>
        <code>{command === "compare" ? `${ruleset} against ${other}` : ruleset}</code>
      </summary>
      {answer.remarks.map((remark) => (
        <p key={remark} class="aside">
          {remark}
        </p>
      ))}
      {isOpen && (
        <Paper
          html={answer.html}
          openLine={(record) =>
            openLine(
              record,
              answer.files,
              command === "compare" ? { against: ruleset, ruleset: other } : undefined,
            )
          }
        />
      )}
      <p class="row">
        <Button does={() => save(`${command}.html`, answer.html)}>Save this answer</Button>
      </p>
      <p class="aside">
        On the command line: <code>{asTyped(answer.words, answer.files)}</code>
      </p>
    </details>
  );
}

function DoesItMatter() {
  const { place, game } = current();
  const questions = useRuleList()?.rules.filter((rule) => rule.is_question) ?? [];
  const [chosen, setChosen] = useState("");
  const [players, setPlayers] = useState("random");
  const among = questions.map((rule): [string, string] => [rule.id, rule.title]);
  const question =
    chosen === "all" || among.some(([id]) => id === chosen) ? chosen : (among[0]?.[0] ?? "");
  const other = place.against || game.id;
  return (
    <section>
      <h3>Does the choice matter?</h3>
      <p class="row">
        <Button off={other === place.ruleset} does={() => compareWith(other)}>
          Compare with {place.against ? "the earlier reading" : "the usual readings"}
        </Button>
        {other === place.ruleset && <span class="aside">First change a reading, under Rules.</span>}
      </p>
      {among.length > 0 && (
        <div class="row">
          <Choice
            label="A question"
            value={question}
            among={[...among, ["all", "All of them, ranked"]]}
            choose={setChosen}
          />
          <Choice
            label="Played by"
            value={players}
            among={[
              ["random", "random players"],
              ["greedy", "greedy players"],
              ["search", "players that think"],
              ["ladder", "each in turn (slow)"],
            ]}
            choose={setPlayers}
          />
          <Button
            does={() =>
              ask("What does each reading change?", [
                "stats",
                place.ruleset,
                "--vary",
                question,
                "--players",
                players,
              ])
            }
          >
            Play each reading
          </Button>
        </div>
      )}
    </section>
  );
}

function BestPlay() {
  const { place, game, position } = current();
  const [pieces, setPieces] = useState("3");
  const solve = ["solve", place.ruleset, "--position", position];
  return (
    <section>
      <h3>What {game.family === "leaping" ? "do the endgames" : "does best play"} say?</h3>
      <div class="row">
        {game.family === "leaping" && (
          <>
            <Choice
              label="Pieces in all"
              value={pieces}
              among={["2", "3", "4", "5", "6"].map((each) => [each, each])}
              choose={setPieces}
            />
            <Button
              does={() =>
                ask("How many pieces does it take to win?", [
                  "endgames",
                  place.ruleset,
                  "--pieces",
                  pieces,
                ])
              }
            >
              Solve every ending
            </Button>
          </>
        )}
        <Button does={() => ask("What comes of best play from this position?", solve)}>
          Solve the position on the board
        </Button>
        {game.family === "sowing" && (
          <Button
            does={() =>
              ask("What comes of best play, round after round?", [
                "solve",
                place.ruleset,
                "--whole-game",
              ])
            }
          >
            Solve the whole game
          </Button>
        )}
      </div>
    </section>
  );
}

export function Ask() {
  const { place } = current();
  return (
    <div class="asking">
      <section>
        <h3>Is it a coherent game?</h3>
        <p class="row">
          <Button does={() => ask("Is it a coherent game?", ["check", place.ruleset])}>
            Check these rules
          </Button>
          <span class="aside">Whether turns and games end, and whether anyone can win.</span>
        </p>
      </section>
      <DoesItMatter />
      <BestPlay />
      <Running />
      {answers.value.map((answer, number) => (
        <AnswerShown key={answer} answer={answer} isLatest={number === 0} />
      ))}
    </div>
  );
}
