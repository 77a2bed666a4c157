// What the browser keeps between visits, and what is said when something goes wrong.
import { signal, type Signal } from "@preact/signals";
import { Stopped } from "../model/model";

/** The program's own message about the last thing that failed. */
export const trouble = signal("");

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export function complain(error: unknown) {
  if (!(error instanceof Stopped)) trouble.value = messageOf(error);
}

/** False once the browser has refused to keep something. */
export const canKeep = signal(true);

/** A value that outlasts a reload. Only the `localStorage` outlasts the window too. */
export function kept<Value>(
  name: string,
  usual: Value,
  storage: "localStorage" | "sessionStorage",
): Signal<Value> {
  const key = `attest.${name}`;
  const value = signal(usual);
  let known: string | null = null;
  const guarded = (action: () => void) => {
    try {
      action();
    } catch {
      canKeep.value = false;
    }
  };
  const load = () => {
    known = window[storage].getItem(key);
    if (known !== null) value.value = JSON.parse(known) as Value;
  };
  guarded(load);
  value.subscribe((now) => {
    const text = JSON.stringify(now);
    if (text !== (known ?? JSON.stringify(usual)))
      guarded(() => window[storage].setItem(key, (known = text)));
  });
  // Another window's work would otherwise be written over.
  addEventListener("storage", (event) => {
    if (event.key === key) guarded(load);
  });
  return value;
}
