"""The manual's tables of switches, as the program's declarations give them."""

import re
from html import escape
from itertools import groupby

from games import Json


def prose(text: str) -> str:
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text))


def setting_row(switch: Json, setting: Json) -> str:
    needs = f" It makes a game only if {setting['needs']}." if setting["needs"] else ""
    return (
        f"<tr><td><code>{switch['id']}={escape(setting['id'])}</code>"
        f"{' (default)' if setting['default'] else ''}</td>"
        f"<td>{prose(setting['text'] + needs)}</td></tr>\n"
    )


def switch_rows(switch: Json) -> str:
    only_if = switch["arises_if"]
    remark = f" It has something to decide only if {only_if}." if only_if else ""
    heading = (
        f'<tr id="{switch["family"]}-{switch["id"]}">'
        f'<td colspan="2"><b>{escape(switch["title"])}.</b>{prose(remark)}</td></tr>\n'
    )
    return heading + "".join(setting_row(switch, setting) for setting in switch["settings"])


def switch_ids(switches: list[Json]) -> dict[str, set[str]]:
    ids: dict[str, set[str]] = {}
    for switch in switches:
        ids.setdefault(switch["family"], set()).add(switch["id"])
    return ids


def switch_tables(all_switches: list[Json]) -> str:
    settable = [switch for switch in all_switches if switch["settings"]]
    html = ""
    for (family, stage), switches in groupby(settable, lambda s: (s["family"], s["stage"])):
        rows = "".join(map(switch_rows, switches))
        html += f"<h2>{family.capitalize()} games: {stage.lower()}</h2>\n"
        html += f"<table data-labelled>{rows}</table>\n"
    return html
