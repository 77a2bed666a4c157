// The earlier and later versions of a text that the user is working on.
import { kept } from "./kept";

const mostVersions = 40;
const mostCharacters = 500_000;

/** The newest versions that are not too much to keep. The newest of all always stays. */
function trimmed(versions: string[]): string[] {
  let room = mostCharacters;
  return versions
    .slice(0, mostVersions)
    .filter((text, age) => (room -= text.length) >= 0 || age === 0);
}

export function undoing(name: string) {
  const versions = kept<{ earlier: string[]; later: string[] }>(
    name,
    { earlier: [], later: [] },
    "sessionStorage",
  );
  return {
    can: (way: "earlier" | "later") => versions.value[way].length > 0,
    /** To be told the text before it is changed. */
    note(text: string) {
      versions.value = { earlier: trimmed([text, ...versions.value.earlier]), later: [] };
    },
    /** Gives the version that takes the place of this text. */
    go(way: "earlier" | "later", text: string): string {
      const { earlier, later } = versions.value;
      versions.value =
        way === "earlier"
          ? { earlier: earlier.slice(1), later: [text, ...later] }
          : { earlier: [text, ...earlier], later: later.slice(1) };
      return (way === "earlier" ? earlier : later)[0] ?? text;
    },
    clear: () => (versions.value = { earlier: [], later: [] }),
  };
}
