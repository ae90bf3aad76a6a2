"""Play the web page in Firefox and WebKit: `./run browsers [firefox] [webkit]`."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from fossoyeur.common.assets import asset_text
from fossoyeur.puzzles import bank, kinds
from fossoyeur.puzzles.model import Kind
from fossoyeur.rules.turns import Result
from fossoyeur.web.site.build import build_site

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
from begun_adventures import address_of, resumed_dungeon, saved_dungeon, saved_labyrinth

from examples import session
from labyrinths import WIN
from lines import line_for
from web_host import Host, hosting
from web_page import IN_DATABASE, PATIENCE_MS

NOTE_ERRORS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
console.error = (...words) => faults.push(words.join(" "));"""


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH; see docs/publishing.md.")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    driver_program = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            display = f":{int(screen.stdout.readline())}"
            environment = os.environ | {"DISPLAY": display, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
            service = webdriver.WebKitGTKService(driver_program, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver: WebDriver, host: Host) -> None:
        self.driver, self.host = driver, host
        self._wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1)
        driver.set_window_size(1280, 850)
        driver.get(host.address)
        self.find("main[data-settled] [data-kind=menu]")
        driver.execute_script(NOTE_ERRORS)

    def find(self, selector: str) -> WebElement:
        def look(driver: WebDriver) -> WebElement:
            return driver.find_element(By.CSS_SELECTOR, selector)

        return self._wait.until(look, f"nothing matches {selector}")

    def until(self, script: str) -> None:
        self._wait.until(lambda driver: driver.execute_script(f"return {script}"), script)

    def go(self, address: str, kind: str) -> None:
        for place, its_kind in (("menu", "menu"), (address, kind)):
            self.driver.execute_script("location.hash = arguments[0]", place)
            self.find(f"main[data-settled] [data-kind={its_kind}]")

    def press(self, squares: list[str]) -> None:
        for turns, square in enumerate(squares, start=1):
            named = f'starts-with(concat(@aria-label, normalize-space()), "{square}")'
            self.driver.find_element(By.XPATH, f"//button[{named}]").click()
            self.find(f'[data-turns="{turns}"]')
            # Two quick clicks on one key would be a double click, which counts once.
            time.sleep(0.5)

    def resume(self, texts: dict[str, str]) -> None:
        for name, text in texts.items():
            change = [name, {"text": text, "order": 1}]
            self.driver.execute_script(f"return ({IN_DATABASE})(arguments[0])", change)
        self.go(address_of(texts), "adventure")

    def say(self, lines: list[str]) -> str:
        """Returns all that the adventure has told."""
        for line in lines:
            self.find("textarea").send_keys(line, Keys.ENTER)
            self.find('.adventure[data-waiting="0"]')
        return self.find(".story-log").get_attribute("textContent")


def bomb(player: Player) -> None:
    game = session(seed=1)
    player.go(f"code={game.share_code()}", "bomb")
    player.find("body").send_keys("h")
    player.find(".remark")
    player.press([button.name for button in line_for(game, Result.SOLVED)])
    player.find("[data-kind=ending] [data-outcome=defused]")


def puzzle(player: Player) -> None:
    entry = bank.entries(Kind.PLAN, 2)[0]
    player.go(f"code={entry.code}", "puzzle")
    player.press([str(press) for press in kinds.solve(entry.puzzle).answer])
    player.find("[data-outcome=defused]")


def labyrinth(player: Player) -> None:
    player.resume(saved_labyrinth())
    assert "is outside, alive and rich" in player.say(WIN.splitlines())


def dungeon(player: Player) -> None:
    texts, walkthrough = saved_dungeon(), asset_text("dungeon/plans/first/walkthrough.en.txt")
    lines = [line for line in walkthrough.splitlines() if line and not line.startswith("#")]
    desktop = resumed_dungeon(texts)
    *_, ending = (list(desktop.answer(line)) for line in lines)
    player.resume(texts)
    assert ending[0].text in player.say(lines), "it ends differently on the desktop"


def without_errors(player: Player) -> None:
    faults = player.driver.execute_script("return faults")
    assert faults == [], faults


def offline(player: Player) -> None:
    player.until("navigator.serviceWorker.controller !== null")
    player.host.is_down = True
    # Not `refresh`, which in Firefox is a forced reload and so goes past the service worker.
    player.driver.get("about:blank")
    player.driver.get(player.host.address)
    player.go(f"code={bank.entries(Kind.FORCE, 1)[0].code}", "puzzle")


BROWSERS: dict[str, Callable[[], AbstractContextManager[WebDriver]]] = {
    "firefox": firefox,
    "webkit": webkit,
}
TRIALS = (bomb, puzzle, labyrinth, dungeon, without_errors, offline)


def failures(name: str, site: Path) -> int:
    count = 0
    with hosting(site) as host, BROWSERS[name]() as driver:
        print(name, driver.capabilities["browserVersion"], flush=True)
        player = Player(driver, host)
        for trial in TRIALS:
            try:
                trial(player)
                print(f"  {trial.__name__}: ok", flush=True)
            except (AssertionError, WebDriverException) as error:
                print(
                    f"  {trial.__name__}: FAILED {str(error).partition('Stacktrace')[0]}",
                    flush=True,
                )
                count += 1
    return count


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BROWSERS]:
        sys.exit(f"No browser is called {unknown[0]}. There are: {', '.join(BROWSERS)}.")
    with TemporaryDirectory() as scratch:
        # Selenium must neither fetch a driver nor report its use.
        os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", FOSSOYEUR_HOME=scratch)
        build_site(Path(scratch, "site"))
        return int(sum(failures(name, Path(scratch, "site")) for name in names or BROWSERS) > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
