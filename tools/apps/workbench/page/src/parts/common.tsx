// Small parts that several panels use.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Markup } from "../model/protocol";
import { act } from "../state/game";
import { complain } from "../state/kept";
import { savePicture } from "../state/saving";

/** The address is the game's, so a link within the page must not lead to one. See main.tsx. */
export const withoutAddresses = (html: string) =>
  html.replace(/(<a [^>]*?)href="#/g, '$1role="link" tabindex="0" data-anchor="');

/** The only way that markup reaches the page, but for whole documents. It is all the model's. */
export function Html({
  of,
  as: Tag = "div",
  class: role,
}: {
  of: Markup;
  as?: "div" | "span" | "p";
  class?: string;
}) {
  return <Tag class={role} dangerouslySetInnerHTML={{ __html: withoutAddresses(of.html) }} />;
}

export function Button(props: {
  does: () => unknown;
  children: ComponentChildren;
  main?: boolean;
  off?: boolean;
  label?: string;
}) {
  // A button that is `disabled` would drop the focus.
  return (
    <button
      type="button"
      class={props.main ? "main" : undefined}
      aria-disabled={props.off}
      aria-label={props.label}
      onClick={() => void (props.off || Promise.resolve(props.does()).catch(complain))}
    >
      {props.children}
    </button>
  );
}

export function Choice<Value extends string>(props: {
  label: string;
  value: Value;
  among: [Value, string][];
  choose: (value: Value) => unknown;
}) {
  const isListed = props.among.some(([value]) => value === props.value);
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => void props.choose(event.currentTarget.value as Value)}
      >
        {[...props.among, ...(isListed ? [] : [[props.value, props.value]])].map(
          ([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ),
        )}
      </select>
    </label>
  );
}

export const pauseInTyping = 500;

/** Gives its text when the user leaves it, or if it is `eager` when they rest. */
export function Field(props: {
  label: string;
  value: string;
  set: (text: string) => unknown;
  rows?: number;
  code?: boolean;
  eager?: boolean;
}) {
  const [typed, setTyped] = useState<string>();
  const unsent = useRef<{ send: () => void; timer?: number }>();
  const send = () => {
    clearTimeout(unsent.current?.timer);
    unsent.current?.send();
    unsent.current = undefined;
  };
  const hold = (text: string) => {
    setTyped(text);
    clearTimeout(unsent.current?.timer);
    unsent.current = {
      send: () => void props.set(text),
      timer: props.eager ? window.setTimeout(send, pauseInTyping) : undefined,
    };
  };
  const leave = async () => {
    send();
    await act(() => Promise.resolve());
    if (!unsent.current) setTyped(undefined);
  };
  useEffect(() => send, []);
  const Tag = (props.rows ? "textarea" : "input") as "textarea";
  return (
    <label class="field wide">
      <span>{props.label}</span>
      <Tag
        class={props.code ? "code" : undefined}
        rows={props.rows}
        spellcheck={!props.code}
        autocapitalize={props.code ? "off" : undefined}
        value={typed ?? props.value}
        onInput={(event) => hold(event.currentTarget.value)}
        onChange={() => void leave()}
      />
    </label>
  );
}

export function SavePicture({
  name,
  svg,
  of,
}: {
  name: string;
  svg: () => string | Promise<string>;
  of: string;
}) {
  return (
    <>
      {(["svg", "png"] as const).map((format) => (
        <Button
          key={format}
          label={`Save ${of} as ${format.toUpperCase()}`}
          does={async () => savePicture(name, await svg(), format)}
        >
          {format.toUpperCase()}
        </Button>
      ))}
    </>
  );
}

/** The latest answer to a question that is asked again whenever its key changes. */
export function useAnswer<Answer>(key: unknown[], ask: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isWanted = true;
    ask().then((found) => isWanted && setAnswer(found), complain);
    return () => (isWanted = false);
  }, key);
  return answer;
}

/** Whether the board and the panel are side by side. It matches workbench.css. */
export function useIsWide(): boolean {
  const query = matchMedia("(min-width: 56.01rem)");
  const [isWide, setIsWide] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setIsWide(query.matches);
    return () => (query.onchange = null);
  }, []);
  return isWide;
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
