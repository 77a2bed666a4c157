// The form over a game file's keys. It leaves alone any key that it does not show.
import type { Keys, Rule } from "../model/protocol";
import { editKeys, lastRule } from "../state/drafting";
import { current } from "../state/game";
import { Button, Choice, Field, Html } from "./common";
import { useRuleList, withNumbers } from "./rules";

type Path = (string | number)[];

const isTable = (value: unknown): value is Keys => typeof value === "object" && value !== null;
const valueAt = (keys: unknown, path: Path) =>
  path.reduce<unknown>((table, key) => (isTable(table) ? table[key] : undefined), keys);
const entriesOf = (keys: Keys, key: string) =>
  Array.isArray(keys[key]) ? keys[key].filter(isTable) : [];

function textAt(keys: Keys, path: Path): string {
  const value = valueAt(keys, path);
  return Array.isArray(value)
    ? value.join("\n")
    : typeof value === "string" || typeof value === "number"
      ? String(value)
      : "";
}

/** With no value the key goes, and so does any table that this leaves empty. */
function setAt(table: Keys, [key = "", ...rest]: Path, value: unknown) {
  if (rest.length > 0) {
    const inner = isTable(table[key]) ? table[key] : {};
    setAt(inner, rest, value);
    value = Object.keys(inner).length > 0 ? inner : undefined;
  }
  if (value === undefined) Reflect.deleteProperty(table, key);
  else table[key] = value;
}

const readers = {
  text: (text: string) => text.trim(),
  number: (text: string) => (/^\s*\d+\s*$/.test(text) ? Number(text) : text),
  lines: (text: string) =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
};

function KeyField(props: {
  keys: Keys;
  path: Path;
  label: string;
  kind?: keyof typeof readers;
  rows?: number;
}) {
  const set = (text: string) =>
    editKeys((keys) => {
      setAt(keys, props.path, text.trim() === "" ? undefined : readers[props.kind ?? "text"](text));
    });
  return (
    <Field
      eager
      label={props.label}
      rows={props.rows}
      value={textAt(props.keys, props.path)}
      set={set}
    />
  );
}

const removeEntry = (key: string, number: number) =>
  editKeys((keys) => {
    const rest = entriesOf(keys, key).toSpliced(number, 1);
    setAt(keys, [key], rest.length > 0 ? rest : undefined);
  });

function BoardFields({ keys }: { keys: Keys }) {
  const field = (key: string, label: string, kind?: keyof typeof readers, rows?: number) => (
    <KeyField keys={keys} path={["board", key]} label={label} kind={kind} rows={rows} />
  );
  return (
    <details>
      <summary>Its board, where that differs</summary>
      {current().game.family === "sowing" ? (
        <div class="pair">
          {field("holes_per_row", "Holes in each row", "number")}
          {field("counters_per_hole", "Counters in each hole", "number")}
        </div>
      ) : (
        <>
          {field("rows", "Its points, a row to a line from the top, as in: a3 b3 c3", "lines", 3)}
          {field(
            "lines",
            "Its lines, each whole on a line of its own, as in: a1 b2 c3",
            "lines",
            4,
          )}
          {field("pieces", "The pieces at the start, by the sides' letters, as in: bbb/.../www")}
        </>
      )}
    </details>
  );
}

const isCited = (keys: Keys, source: number) =>
  entriesOf(keys, "rule").some(
    (rule) => valueAt(rule, ["claim", "at", "source"]) === valueAt(keys, ["source", source, "id"]),
  );

function Sources({ keys }: { keys: Keys }) {
  const sources = entriesOf(keys, "source");
  const add = () =>
    editKeys((changed) => {
      const all = entriesOf(changed, "source");
      let number = all.length + 1;
      while (all.some((each) => each.id === `source-${number}`)) number++;
      changed.source = [
        ...all,
        {
          id: `source-${number}`,
          label: `Source ${number}`,
        },
      ];
    });
  return (
    <>
      <h3>Your sources</h3>
      {sources.map((_, number) => {
        const field = (key: string, label: string, kind?: "lines") => (
          <KeyField
            keys={keys}
            path={["source", number, key]}
            label={label}
            kind={kind}
            rows={kind && 2}
          />
        );
        return (
          <fieldset key={number} class="entry">
            <legend>{textAt(keys, ["source", number, "label"])}</legend>
            <div class="pair">
              {field("label", "Cited as")}
              {field("year", "Year")}
            </div>
            {field("title", "Title")}
            {field("authors", "Authors, one to a line, as: Family, Given", "lines")}
            <div class="pair">
              {field("container", "Journal or book that it is in")}
              {field("url", "Web address")}
            </div>
            {!isCited(keys, number) && (
              <Button does={() => removeEntry("source", number)}>Remove this source</Button>
            )}
          </fieldset>
        );
      })}
      <p class="row">
        <Button does={add}>Add a source</Button>
      </p>
    </>
  );
}

const standings: [string, string][] = [
  ["stated", "the source says so"],
  ["inferred", "I conclude it from the source"],
  ["parallel", "a related game does it"],
  ["convention", "it is my own choice"],
];

function SettingFields({ keys, path, rule }: { keys: Keys; path: Path; rule: Rule }) {
  const setting = textAt(keys, [...path, "setting"]);
  const options = rule.options.filter(
    (option, number) =>
      option.setting &&
      rule.options.findIndex((each) => each.setting === option.setting) === number,
  );
  const chosen =
    options.find((option) => option.setting === setting) ??
    options.find((option) => option.setting === setting.replace(/\d+/g, "N"));
  const set = (text: string) => editKeys((changed) => setAt(changed, [...path, "setting"], text));
  const numbers = setting.match(/\d+/g) ?? [];
  return (
    <>
      <Choice
        label="How it is played"
        value={chosen?.setting ?? setting}
        among={options.map((option) => [option.setting, option.name])}
        choose={(pattern) =>
          set(
            withNumbers(
              pattern,
              options.find((option) => option.setting === pattern)?.numbers ?? [],
            ),
          )
        }
      />
      {chosen?.numbers.map((_, place) => (
        <Field
          key={place}
          eager
          label={chosen.numbers.length > 1 ? `Number ${place + 1}` : "The number"}
          value={numbers[place] ?? ""}
          set={(text) =>
            /^\d+$/.test(text) &&
            set(withNumbers(chosen.setting, (numbers as string[]).with(place, text)))
          }
        />
      ))}
      {chosen?.is_in_force && <Html as="p" class="why" of={chosen} />}
    </>
  );
}

function RuleEntry({ keys, number, rule }: { keys: Keys; number: number; rule?: Rule }) {
  const path = ["rule", number];
  const [id, source] = [
    textAt(keys, [...path, "id"]),
    textAt(keys, [...path, "claim", "at", "source"]),
  ];
  const sources = entriesOf(keys, "source").map((each): [string, string] => [
    textAt(each, ["id"]),
    textAt(each, ["label"]),
  ]);
  const citesOthers = valueAt(keys, [...path, "claims"]) !== undefined;
  const cite = (chosen: string) =>
    editKeys((changed) => {
      setAt(
        changed,
        chosen ? [...path, "claim", "at", "source"] : [...path, "claim"],
        chosen || undefined,
      );
      // Until the user says more, the least is claimed.
      if (!citesOthers)
        setAt(
          changed,
          [...path, "standing"],
          chosen ? textAt(changed, [...path, "standing"]) || "inferred" : undefined,
        );
    });
  return (
    <fieldset class="entry" onFocusIn={() => (lastRule.value = id)}>
      <legend>{rule?.title ?? id}</legend>
      {rule && <SettingFields keys={keys} path={path} rule={rule} />}
      <Choice
        label="Its source"
        value={source}
        among={[
          ["", citesOthers ? "the claims that the file's text names" : "none: it is my own choice"],
          ...sources,
        ]}
        choose={cite}
      />
      {source && (
        <>
          <KeyField keys={keys} path={[...path, "claim", "at", "page"]} label="Page" />
          <KeyField
            keys={keys}
            path={[...path, "claim", "text"]}
            label="What the source says there, in your own words"
            rows={2}
          />
        </>
      )}
      {(source || citesOthers) && (
        <Choice
          label="The rule is there because"
          value={textAt(keys, [...path, "standing"])}
          among={standings}
          choose={(standing) =>
            editKeys((changed) => setAt(changed, [...path, "standing"], standing))
          }
        />
      )}
      <p class="row">
        <Button does={() => removeEntry("rule", number)}>Remove this rule</Button>
      </p>
    </fieldset>
  );
}

function OwnRules({ keys }: { keys: Keys }) {
  const rules =
    useRuleList()?.rules.filter(
      (rule) => !rule.is_size && rule.options.some((option) => option.setting),
    ) ?? [];
  const own = entriesOf(keys, "rule");
  const taken = [...own, ...entriesOf(keys, "question")].map((each) => each.id);
  const add = (id: string) =>
    editKeys((changed) => {
      const inForce = rules
        .find((rule) => rule.id === id)
        ?.options.find((option) => option.is_in_force);
      changed.rule = [
        ...entriesOf(changed, "rule"),
        {
          id,
          setting: inForce?.numbers.length
            ? withNumbers(inForce.setting, inForce.numbers)
            : inForce?.setting.includes("N")
              ? inForce.value
              : inForce?.setting,
        },
      ];
      const defaults = readers
        .lines(textAt(changed, ["defaults"]))
        .filter((item) => !item.startsWith(`${id}=`));
      setAt(changed, ["defaults"], defaults.length > 0 ? defaults : undefined);
      lastRule.value = id;
    });
  return (
    <>
      <h3>Your rules</h3>
      <p class="aside">
        Give each rule that your game plays otherwise, or for which you have a source.
      </p>
      {own.map((each, number) => (
        <RuleEntry
          key={textAt(each, ["id"])}
          keys={keys}
          number={number}
          rule={rules.find((rule) => rule.id === each.id)}
        />
      ))}
      <Choice
        label="Add a rule about"
        value=""
        among={[
          ["", "choose…"],
          ...rules
            .filter((rule) => !taken.includes(rule.id))
            .map((rule): [string, string] => [rule.id, `${rule.stage}: ${rule.title}`]),
        ]}
        choose={(id) => id && add(id)}
      />
    </>
  );
}

/** What the form is waiting for. The program would name it by its key in the file. */
export function stillToGive(keys: Keys): string | undefined {
  const claims = entriesOf(keys, "rule")
    .map((rule) => rule.claim)
    .filter(isTable);
  if (claims.some((claim) => Object.keys(valueAt(claim, ["at"]) ?? {}).length < 2 || !claim.text)) {
    return "For each rule that cites a source, give the page and what the source says there.";
  }
  return entriesOf(keys, "source").some((source) => !source.label || !source.title)
    ? "Give each source a title, and say how it is cited."
    : undefined;
}

export function GameForm({ keys }: { keys: Keys }) {
  return (
    <>
      <KeyField keys={keys} path={["title"]} label="Its name" />
      <KeyField keys={keys} path={["summary"]} label="A sentence or two about it" rows={2} />
      <BoardFields keys={keys} />
      <Sources keys={keys} />
      <OwnRules keys={keys} />
    </>
  );
}
