// Lists the sections that hold every word of the query. The build writes `sections`.
"use strict";
{
  const most = 100;
  // Each character stays in its place, so a match in folded text is a place in the original.
  const fold = (text) => text.replace(/[^ -@[-~]/g, (c) => c.toLowerCase().normalize("NFD")[0]);
  const query = new URLSearchParams(location.search).get("q") ?? "";
  const words = fold(query.normalize()).split(/[\s"“”]+/).filter(Boolean);

  const score = ({ page, heading, text }) => {
    const [title, body] = [fold(`${page} ${heading}`), fold(text)];
    const weights = words.map(
      (word) => (title.includes(word) ? 10 : 0) + Math.min(5, body.split(word).length - 1));
    const all = `${title} ${body}`.replaceAll("-", " ");
    const phrase = words.length > 1 && all.includes(words.join(" ")) ? 20 : 0;
    return weights.includes(0) ? 0 : weights.reduce((sum, weight) => sum + weight, phrase);
  };

  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  const excerpt = (text) => {
    const word = [words.join(" "), ...words].find((one) => fold(text).includes(one)) ?? "";
    const at = fold(text).indexOf(word);
    const [from, after] = [Math.max(0, at - 80), at + word.length];
    return element("dd", from > 0 ? "…" : "", text.slice(from, at),
      element("mark", text.slice(at, after)), text.slice(after, after + 160),
      after + 160 < text.length ? "…" : "");
  };

  const found = sections.map((section) => ({ ...section, score: score(section) }))
    .filter((section) => section.score > 0)
    .sort((one, other) => other.score - one.score);
  for (const { url, page, heading, text } of found.slice(0, most)) {
    const link = element("a", heading ? `${page}: ${heading}` : page);
    link.href = url;
    document.getElementById("results").append(element("dt", link), excerpt(text));
  }
  document.querySelector("[name=q]").value = query;
  document.getElementById("found").textContent = words.length === 0
    ? "Type some words in the box above, to search the manual and every rulebook."
    : `Sections with “${query}”: ${found.length}.` +
      (found.length > most ? ` These are the first ${most}.` : "");
}
