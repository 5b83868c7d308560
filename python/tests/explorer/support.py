"""A server of the tests' own, and the page as a user works it."""

import contextlib
import http.client
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Locator, Page, expect

# Only a hung test waits this long, so a slow machine does not fail.
PATIENCE = 120
# A position that no search ends.
HARD = {"game": "lcs", "board": "grid(11,11)"}
PEOPLE = ["person", "person"]


def command(*arguments: str) -> list[str]:
    """The package's command, or the program that GRAPHGAMES names."""
    program = os.environ.get("GRAPHGAMES")
    return [*([program] if program else [sys.executable, "-m", "graphgames"]), *arguments]


class Server:
    def __init__(self, url: str) -> None:
        self.url = url
        self.address = url.split("/")[2]

    def send(
        self, path: str, body: Any = None, **headers: str
    ) -> tuple[http.client.HTTPConnection, http.client.HTTPResponse]:
        connection = http.client.HTTPConnection(self.address, timeout=PATIENCE)
        headers = {"Content_Type": "application/json", **headers}
        connection.request(
            "GET" if body is None else "POST",
            path,
            body if body is None or isinstance(body, bytes) else json.dumps(body),
            {name.replace("_", "-"): value for name, value in headers.items()},
        )
        return connection, connection.getresponse()

    def status(self, path: str, body: Any = None, **headers: str) -> int:
        connection, response = self.send(path, body, **headers)
        connection.close()
        return response.status

    def events(self, task: str, body: Any = None) -> list[dict[str, Any]]:
        connection, response = self.send(f"/api/{task}", body)
        with contextlib.closing(connection):
            return [json.loads(line) for line in response]

    def error(self, task: str, body: Any) -> str:
        return self.events(task, body)[-1]["error"]["message"]

    def await_searches(self, count: int) -> None:
        deadline = time.monotonic() + PATIENCE
        while self.events("status")[0]["searches"] != count:
            assert time.monotonic() < deadline, f"the searches never came to {count}"
            time.sleep(0.05)


@contextlib.contextmanager
def serving(*arguments: str, port: str = "0") -> Iterator[Server]:
    """Its standard input stays open and silent, so a request that read it would hang."""
    line = command("serve", "--port", port, "--threads", "1", *arguments)
    pipe = subprocess.PIPE
    with subprocess.Popen(line, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield Server(process.stdout.readline().strip())
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()


class Explorer:
    def __init__(self, page: Page, server: Server) -> None:
        self.page = page
        self.server = server
        self.faults: list[Any] = []
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda sent: self.is_own(sent.url) or self.faults.append(sent.url))

    def is_own(self, url: str) -> bool:
        return url.startswith((self.server.url, "blob:"))

    def __getitem__(self, id: str) -> Locator:
        return self.page.locator(f"#{id}")

    def open(self, **link: Any) -> None:
        self.visit(f"{self.server.url}#{urlencode(link, doseq=True)}")

    def visit(self, url: str) -> None:
        """Loads the page anew, even if only the fragment differs."""
        self.page.goto("about:blank")
        self.page.goto(url)
        expect(self.page.locator("main[aria-busy=false]:not([hidden])")).to_have_count(1)

    def at(self, ply: int) -> None:
        """Waits until the position after so many moves is at rest."""
        ready = f"#play[aria-busy=false][data-ply='{ply}']:not([data-thinking])"
        expect(self.page.locator(ready)).to_have_count(1)

    def shows(self, title: str, ply: int = 0) -> None:
        expect(self.page).to_have_title(f"{title} \N{EN DASH} graphgames")
        self.at(ply)

    def click(self, *moves: str) -> None:
        """Clicks vertices of the board, for people who have every seat."""
        for move in moves:
            ply = self.ply()
            self["picture"].get_by_role("option", name=move, exact=True).click()
            self.at(ply + 1)

    def enter(self, id: str, text: str) -> None:
        self[id].fill(text)
        self[id].press("Enter")

    def address(self) -> str:
        return self.page.evaluate("location.href")

    def back(self) -> None:
        self.page.evaluate("history.back()")

    def export(self, format: str) -> str:
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=f"Download as {format}").click()
        return Path(download.value.path()).read_text(encoding="utf-8")

    def ply(self) -> int:
        return int(self["play"].get_attribute("data-ply"))

    def await_turn(self, since: int) -> None:
        """Waits until play has gone on from that ply and the computer has replied."""
        ready = f"#play[aria-busy=false]:not([data-ply='{since}'], [data-thinking])"
        expect(self.page.locator(ready)).to_have_count(1)

    def is_over(self) -> bool:
        return self["moves"].get_by_role("button").count() == 0

    def history(self) -> list[str]:
        return self.page.locator("#history button:not(.undone)").all_text_contents()

    def drop(self, name: str, contents: bytes) -> None:
        transfer = self.page.evaluate_handle(
            """([name, bytes]) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([new Uint8Array(bytes)], name));
                return transfer;
            }""",
            [name, list(contents)],
        )
        self["picture"].dispatch_event("drop", {"dataTransfer": transfer})
