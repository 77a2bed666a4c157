"""The manual as a site: what its archive holds, and what stops its build."""

import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest
from conftest import GAMES, PROGRAM, ROOT, call
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

BUILD = "tools/project/manual/build.py"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    call(sys.executable, "-B", ROOT / BUILD, PROGRAM, folder / "built")
    shutil.unpack_archive(folder / "built/attest-manual.zip", folder / "my mañual")
    shutil.rmtree(folder / "built")
    return folder / "my mañual/attest-manual"


def test_the_archive_has_every_game_and_no_path_of_this_machine(site):
    for game in GAMES:
        for document in "rules", "sheet", "transcript":
            assert f'"games/{game}-{document}.html"' in (site / "games.html").read_text()
    for path in [*site.rglob("*.html"), *site.glob("*.js")]:
        assert not re.search(f"{re.escape(str(ROOT))}/|pytest-of", path.read_text()), path


def test_the_archive_has_the_workbench_if_that_has_been_built(site):
    is_built = (Path(PROGRAM).parent / "web/attest.html").exists()
    assert (site / "attest.html").exists() == is_built
    assert ('href="attest.html"' in (site / "guide-teacher.html").read_text()) == is_built


def test_doxygen_leaves_each_example_as_it_was_written(site):
    for page in ROOT.glob("docs/*.md"):
        shown = unescape((site / f"{page.stem}.html").read_text())
        for block in re.findall(r"^```\w*\n(.*?)^```", page.read_text(), re.S | re.M):
            assert block in shown


def test_a_claim_leads_to_the_line_of_its_function(site, chromium):
    chromium.get((site / "trace-gabata-wuqro.html").as_uri())
    row = chromium.find_element(By.ID, "relay")
    assert re.search(r"Pankhurst 1971: 173.*taken or claimed, as by hand.*1 worked", row.text, re.S)
    row.find_element(By.LINK_TEXT, "lap_after_lap").click()
    line = chromium.find_element(By.CSS_SELECTOR, ".line:has(:target)")
    assert "lap_after_lap(Table& table" in line.text


@pytest.mark.parametrize(
    "words, first",
    [
        ("SIMLA rock", "games/bara-guti-rules.html"),
        ("gabata which holes change hands", "games/gabata-wuqro-rules.html#rule-holes-won"),
        ("keep it in your CI", "guide-engine.html#guide-engine-5-keep-it-in-your-ci"),
        ("known_failure", "classattest_1_1Validation.html"),
    ],
)
def test_the_search_reads_the_guides_the_rulebooks_and_the_api(site, chromium, words, first):
    chromium.get((site / "index.html").as_uri())
    chromium.find_element(By.NAME, "q").send_keys(words + "\n")
    links = WebDriverWait(chromium, 60).until(lambda c: c.find_elements(By.CSS_SELECTOR, "dt a"))
    assert links[0].get_attribute("href").startswith(f"{site.as_uri()}/{first}")


def test_a_query_stays_text(site, chromium):
    chromium.get((site / "search.html").as_uri() + "?q=<b>.*(")
    assert chromium.find_element(By.ID, "found").text == "Sections with “<b>.*(”: 0."


def test_a_gap_a_broken_link_and_a_stale_example_each_stop_the_build():
    for folder in "corpus", "docs", "model", "properties", "tools":
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "LICENSE", ".")
    for name, old, new in [
        ("model/sowing/turn.cpp", "@rules relay", "@rules relays"),
        ("model/sowing/relay.cpp", "@rules relay", "@rules"),
        ("properties/model/sowing_rounds.cpp", "[sowing:holes-won]", ""),
        ("corpus/ratti-chitti-bakri/cases.json", '"rule":"blocked"', '"rule":"step"'),
        ("corpus/bara-guti/game.toml", '"s-board", "d-points"', '"s-board"'),
        ("docs/api.md", "(notation.md)", "(notation.md#nowhere) ![](http://example.org/a.png)"),
        ("docs/index.md", "(speed.md)", "(sped.md)"),
        ("docs/notation.md", "nodes: 6", "nodes: 7"),
        ("docs/records.md", "--moves \"open C", "--mvoes \"open C"),
    ]:
        Path(name).write_text(Path(name).read_text().replace(old, new))
    done = subprocess.run([sys.executable, BUILD, PROGRAM, "out"], capture_output=True, text=True)
    for said in [
        "gebeta: rule 'relay' has no function",
        "there is no sowing switch 'relays'",
        "gabata-wuqro: rule 'holes-won' has no property",
        "ratti-chitti-bakri: rule 'blocked' has no case",
        "bara-guti: claim 'd-points' leads to no rule",
        "notation-nowhere leads to no heading",
        "a.png would not load offline",
        "sped.html leads to no file",
        "speed.md: index.md has no link to it",
        "--depth 2` does not print what is shown",
        "# exit 1` exits with 2",
    ]:
        assert said in done.stderr
    assert done.returncode == 1 and not list(Path("out").iterdir())
