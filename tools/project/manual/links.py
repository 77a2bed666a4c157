"""Links the games, presets and readings that a page names to their rulebooks.

Many games share a reading's id. It is taken to be of the game last named in the same row or
paragraph, or else in the table's head or the section's heading, or else of a main game. A setting
that is none of that game's readings is a supposition, and leads to the table of switches.
"""

import re
from dataclasses import dataclass
from html import escape

from games import MAIN_GAMES, Game, Json

BLOCK = re.compile(r"<pre>.*?</pre>|<(h2|h3|tr|p|li)\b.*?</\1>", re.S)
# Whole words only: `examples/oware.toml` and `--oware` name no game.
TERM = re.compile(r"(?<![^\s,=])[a-z][\w-]*(?:=[\w-]+)?(?![^\s,@])|@[\w-]+")


@dataclass(frozen=True)
class Link:
    address: str
    meaning: str

    def around(self, html: str) -> str:
        return f'<a href="{self.address}" title="{escape(self.meaning)}">{html}</a>'


def links_of(game: Game) -> dict[str, Link]:
    """Return where each of its presets, rules and readings is explained."""
    book = game.page("rules")
    links = {
        f"@{preset['id']}": Link(f"{book}#presets", preset["text"])
        for preset in game.rulebook["presets"]
    }
    for rule in game.rulebook["rules"]:
        address = f"{book}#rule-{rule['id']}"
        links[rule["id"]] = Link(address, rule["title"])
        for reading in rule.get("readings", []):
            links[f"{rule['id']}={reading['reading']}"] = Link(address, reading["name"])
    return links


class Linker:
    def __init__(self, games: list[Game], switches: list[Json]) -> None:
        self._games = {game.id: game for game in games}
        self._ids = {escape(game.title): game.id for game in games}
        self._links = {game.id: links_of(game) for game in games}
        self._settings = {
            (switch["family"], f"{switch['id']}={setting['id']}"): Link(
                f"switches.html#{switch['family']}-{switch['id']}", setting["text"]
            )
            for switch in switches
            for setting in switch["settings"]
        }
        longest_first = sorted(self._ids, key=len, reverse=True)
        self._titles = "|".join(rf"{re.escape(title)}(?!\w)" for title in longest_first)

    def linked(self, html: str) -> str:
        named_in: dict[str, list[str]] = {"h2": [], "h3": [], "head": []}

        def block(found: re.Match[str]) -> str:
            text, tag = found[0], found[1]
            named = [self._ids[title] for title in re.findall(self._titles, text)]
            if tag != "tr":
                named_in["head"] = []
            if tag in ("h2", "h3"):
                named_in.update({"h3": [], tag: named})
            if tag in (None, "h2", "h3"):
                return text
            if "<th" in text:
                named_in["head"] = named
            around = named_in["head"] or named_in["h3"] or named_in["h2"]
            return self._block(text, around, is_row=tag == "tr")

        return BLOCK.sub(block, html)

    def _block(self, html: str, context: list[str], is_row: bool) -> str:
        def term(found: re.Match[str], is_alone: bool) -> Link | None:
            nonlocal context
            if found[0] in self._games:
                context = [found[0]]
                return self._rulebook(found[0])
            # Alone, `refill` is a rule, but in a command or a position it may be anything.
            return self._find(found[0], context) if is_alone or set("=@") & set(found[0]) else None

        def part(found: re.Match[str]) -> str:
            nonlocal context
            if title := found["title"]:
                context = [self._ids[title]]
                return self._rulebook(context[0]).around(title) if is_row else title
            if not (code := found["code"]):
                return found[0]
            links: list[Link | None] = []

            def word(one: re.Match[str]) -> str:
                links.append(link := term(one, is_alone=one[0] == code))
                return link.around(one[0]) if link else one[0]

            span = f"<code>{TERM.sub(word, code)}</code>"
            fills_first_cell = re.fullmatch(r"<tr>\s*<td>", html[:found.start()]) and (
                html.startswith("</td>", found.end())
            )
            if fills_first_cell and re.fullmatch(r"[\w-]+=[\w-]+", code) and links and links[0]:
                span += f" <small>{escape(links[0].meaning)}</small>"
            return span

        parts = rf"<a .*?</a>|<code>(?P<code>[^<]*)</code>|<[^>]*>|\b(?P<title>{self._titles})"
        return re.sub(parts, part, html, flags=re.S)

    def _rulebook(self, game: str) -> Link:
        return Link(self._games[game].page("rules"), f"The rules of {self._games[game].title}")

    def _find(self, term: str, context: list[str]) -> Link | None:
        # With no game in sight, a plain word such as `start` is seldom a rule.
        if not context and term.isalpha():
            return None
        games = context or MAIN_GAMES
        links = [self._links[game].get(term) for game in games]
        if term.startswith("@"):
            links += [others.get(term) for others in self._links.values()]
        # The table has `down-to-N` for `down-to-17`.
        for name in term, re.sub(r"\d+", "N", term):
            links += [self._settings.get((self._games[game].family, name)) for game in games]
        return next(filter(None, links), None)
