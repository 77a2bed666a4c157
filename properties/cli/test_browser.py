"""The pages, in Chromium."""

import base64

import pytest
from conftest import run
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

PAGES = [
    (*command, game)
    for game in ["gabata-wuqro", "ratti-chitti-bakri"]
    for command in [("transcript",), ("rules",), ("rules", "--brief")]
]


@pytest.fixture
def visit(chromium, tmp_path):
    def open_page(*words, width=1400, fragment="", scripts=True):
        run(*words, "-o", "page.html")
        chromium.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride",
            {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False},
        )
        chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        chromium.get("about:blank")
        chromium.get((tmp_path / "page.html").as_uri() + fragment)
        return chromium

    return open_page


def find(page, selector):
    return page.find_element(By.CSS_SELECTOR, selector)


def shapes(page, turn):
    return find(page, f"#turn-{turn} svg").get_attribute("innerHTML")


def test_keys_and_buttons_step_by_turn_and_by_lap(visit):
    page = visit("transcript", "gabata-wuqro", "--moves", "open c A")
    whole_turn = shapes(page, 1)
    find(page, "body").send_keys(Keys.RIGHT)
    assert find(page, "output").text == "Turn 1 of 3"
    find(page, "body").send_keys(Keys.SHIFT, Keys.RIGHT)
    find(page, "[data-step=next-lap]").click()
    assert find(page, "output").text == "Turn 1 of 3, lap 2"
    assert find(page, "li.current").text.startswith("South lifts those 5")
    assert page.current_url.endswith("#turn-1-2") and shapes(page, 1) != whole_turn
    find(page, "[data-step=next-turn]").click()
    assert find(page, ".turn.current").get_attribute("id") == "turn-2"
    assert shapes(page, 1) == whole_turn
    find(page, "[data-step=previous-lap]").click()
    assert find(page, "output").text == "Turn 1 of 3, lap 6"


def test_a_link_opens_at_its_turn(visit):
    page = visit("transcript", "ratti-chitti-bakri", fragment="#turn-40")
    assert find(page, "output").text.startswith("Turn 40 of")
    assert (
        0
        <= page.execute_script(
            "return document.querySelector('#turn-40').getBoundingClientRect().top"
        )
        < 100
    )


def test_the_page_reads_without_scripts(visit):
    page = visit("transcript", "gabata-wuqro", scripts=False)
    assert not find(page, ".controls").is_displayed()
    assert find(page, "#turn-2 svg").size["height"] > 200
    assert "Pankhurst 1971: 173" in find(page, "#turn-2").text
    assert page.find_elements(By.TAG_NAME, "h2")[-1].text == "Bibliography"


@pytest.mark.parametrize("words", PAGES, ids=" ".join)
def test_pages_fit_a_phone_and_hold_together(visit, words):
    page = visit(*words, width=340)
    assert page.execute_script("return document.documentElement.scrollWidth") <= 340
    assert (
        page.execute_script(
            """
        const all = (selector) => [...document.querySelectorAll(selector)];
        const ids = all("[id]").map((each) => each.id);
        return [
          ...all('[href^="#"]').map((each) => each.getAttribute("href"))
              .filter((target) => !document.getElementById(target.slice(1))),
          ...ids.filter((id, place) => ids.indexOf(id) !== place),
          ...all("figure svg:not([aria-label]), [src], link").map((each) => each.outerHTML),
        ];"""
        )
        == []
    )
    assert page.get_log("browser") == []


@pytest.mark.parametrize("game", ["gabata-wuqro", "ratti-chitti-bakri"])
def test_the_teaching_sheet_prints_on_two_sides(visit, game):
    pdf = visit("rules", game, "--brief").execute_cdp_cmd("Page.printToPDF", {})["data"]
    assert base64.b64decode(pdf).count(b"/Type /Page\n") == 2
