/** The forms that choose the game, the board, the players and the options. */

import { Fault } from "./api.js";
import { catalogue, has } from "./catalogue.js";
import { byId, fill, html, input, onSubmit, say, select } from "./dom.js";
import { firstBoard } from "./gallery.js";
import { seat } from "./match.js";

/** @import { Match } from "./match.js" */
/** @import { Game, Setup, Shown } from "./types.js" */

/** The most players who get a seat of their own on the page. The computer takes any others. */
const SEATS = 12;
const TIMES = [1, 3, 10, 30, 60, 300, 1800];

/** @param {Game} game */
function caption({ title, name }) {
  return title.toLowerCase().replace(" ", "-") === name ? title : `${title} (${name})`;
}

/**
 * Lists the games in a menu.
 * @param {HTMLSelectElement} menu
 */
export function listGames(menu) {
  /** @param {Game} game */
  const shelf = (game) => (game.colouring ? 1 : has(game.name, "start") ? 0 : 2);
  const groups = ["Token games", "Colouring games", "Other games"].map((label, i) => {
    const members = catalogue.games.filter((game) => shelf(game) === i);
    return html("optgroup", { label }, ...members.map((g) => new Option(caption(g), g.name)));
  });
  fill(menu, ...groups);
}

/**
 * A labelled menu.
 * @param {{id: string, label: string, multiple?: boolean}} field
 * @param {string[][]} choices Each a value, and its text if that differs.
 * @param {string[]} chosen
 * @param {(values: string[]) => void} change
 */
function menu({ id, label, multiple }, choices, chosen, change) {
  const options = choices.map(
    ([value, text]) => new Option(text ?? value, value, false, chosen.includes(value)),
  );
  const control = html("select", { id, multiple }, ...options);
  control.addEventListener("change", () =>
    change([...control.selectedOptions].map((o) => o.value)),
  );
  return [html("label", { for: id }, label), control];
}

/** @type {(from: number, to: number) => string[][]} */
const numbers = (from, to) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => [`${from + i}`]);

export class SetupForms {
  #match;
  #failed;
  /** @type {Pick<Setup, "board" | "file">} The board last asked for, which may have been refused. */
  #board = { board: "" };
  /** @type {unknown[]} What the fields were last made from. */
  #made = [];

  /**
   * @param {Match} match
   * @param {(error: unknown) => void} failed
   */
  constructor(match, failed) {
    this.#match = match;
    this.#failed = failed;
    listGames(select("game"));
    fill(
      byId("families"),
      ...catalogue.families.map(([call, summary]) => new Option(summary, call)),
    );
    onSubmit("choose", () => this.begin({ game: select("game").value, ...this.#typed() }));
    select("game").addEventListener("change", () => this.#changeGame());
    byId("reading").addEventListener("change", () => this.#reread());
    onSubmit("reading", () => this.#reread());
  }

  /** The board in the field: the file while its name stands there, and otherwise an expression. */
  #typed() {
    const board = input("board").value;
    return board === this.#board.board ? this.#board : { board };
  }

  /**
   * Starts a game with the present players.
   * @param {Setup} setup
   * @param {{seats?: string[], failed?: (error: unknown) => void}} [how]
   */
  begin(setup, { seats, failed } = {}) {
    const { hints = false, why = false, seats: present = [] } = this.#match.plan ?? {};
    this.display(setup);
    void this.#match.open(
      { setup, seats: seats ?? present, line: [], ply: 0, hints, why },
      { failed },
    );
  }

  /**
   * Puts a game and a board into the toolbar.
   * @param {Setup} setup
   */
  display({ game, board, file }) {
    this.#board = { board, file };
    [select("game").value, input("board").value] = [game, board];
    byId("reading").hidden = !file;
    [input("file-index").value, input("file-format").value] = [
      `${(file?.index ?? 0) + 1}`,
      file?.format ?? "",
    ];
    [input("file-directed").checked, input("file-parallel").checked] = [
      !!file?.directed,
      !!file?.keep_parallel,
    ];
  }

  /** A game that does not fit the open board gets one of its own. A file is never dropped so. */
  #changeGame() {
    const [game, board] = [select("game").value, this.#typed()];
    const open = !board.file && board.board === this.#match.shown?.plan.setup.board;
    const failed = open ? () => this.begin(firstBoard(game)) : undefined;
    this.begin({ game, ...board }, { failed });
  }

  /** @param {File} file */
  async openFile(file) {
    const limit = catalogue.file_bytes;
    if (file.size > limit) {
      const message = `${file.name} has ${file.size} bytes, and the page reads ${limit}`;
      return this.#failed(new Fault({ message, help: "the command line takes larger files" }));
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    this.begin({ game: select("game").value, board: file.name, file: { base64, index: 0 } });
  }

  #reread() {
    const { board, file } = this.#board;
    if (!file || !input("file-index").reportValidity()) return;
    const reading = {
      index: input("file-index").valueAsNumber - 1,
      format: input("file-format").value.trim() || undefined,
      directed: input("file-directed").checked,
      keep_parallel: input("file-parallel").checked,
    };
    this.begin({ game: select("game").value, board, file: { ...file, ...reading } });
  }

  /**
   * Makes the fields anew, if what they depend on has changed.
   * @param {Shown} shown
   */
  render(shown) {
    const { plan, drawing, policies } = shown;
    const made = [
      JSON.stringify([{ ...plan.setup, file: undefined }, plan.seats]),
      drawing,
      policies,
    ];
    if (made.every((part, i) => part === this.#made[i])) return;
    this.#made = made;
    const focused = document.activeElement?.id;
    fill(byId("seats"), ...this.#seats(shown));
    fill(byId("options"), ...this.#options(shown));
    if (focused) document.getElementById(focused)?.focus();
    say(
      "notes",
      [...drawing.notes, ...(drawing.more ? ["the file holds more graphs"] : [])]
        .map((note) => `Note: ${note}.`)
        .join(" "),
    );
  }

  /** @param {Shown} shown */
  #seats({ plan, position, policies = [] }) {
    const seats = position.names.slice(0, SEATS).map((_, i) => seat(plan, i + 1));
    return seats.flatMap((present, i) => {
      const own = policies.filter((policy) => policy.player === i + 1);
      const choices = [
        ["person", "A person"],
        ["perfect", "Perfect play"],
        ...own.map(({ name }) => [name, `Policy: ${name}`]),
      ];
      const fields = menu(
        { id: `seat-${i + 1}`, label: position.names[i] },
        choices,
        [present],
        ([name]) => {
          const latest = this.#match.plan ?? plan;
          void this.#match.open({ ...latest, seats: seats.with(i, name) });
        },
      );
      const policy = own.find(({ name }) => name === present);
      const erratum = policy?.erratum ? ` Erratum: ${policy.erratum}` : "";
      return [
        ...fields,
        policy && html("p", { class: "muted" }, `${policy.summary} (${policy.source}).${erratum}`),
      ];
    });
  }

  /** @param {Shown} shown */
  #options({ plan: { setup }, position, drawing: { names } }) {
    const { game, players = 2 } = setup;
    const vertices = names.map((name) => [name]);
    /** @param {Partial<Setup>} change */
    const restart = (change) => this.begin({ ...setup, ...change });
    /** @param {number[]} numbered */
    const named = (numbered) => numbered.map((v) => names[v]);
    const fields = [];
    if (position.start !== null) {
      fields.push(
        menu({ id: "start", label: "Start" }, vertices, named([position.start]), ([start]) =>
          restart({ start }),
        ),
      );
    }
    if (has(game, "players")) {
      const counts = [...numbers(2, SEATS), ...(players > SEATS ? [[`${players}`]] : [])];
      fields.push(
        menu({ id: "players", label: "Number of players" }, counts, [`${players}`], ([k]) =>
          restart({ players: Number(k) }),
        ),
      );
    }
    if (players > 2) {
      const podiums = [
        ["standard", "Standard"],
        ["reverse", "Reverse"],
      ];
      fields.push(
        menu({ id: "podium", label: "Podium" }, podiums, [setup.podium ?? ""], ([podium]) =>
          restart({ podium }),
        ),
      );
    }
    const terminals = named(position.terminals);
    terminals.forEach((present, i) => {
      const others = vertices.filter(([name]) => name !== terminals[1 - i]);
      fields.push(
        menu({ id: `terminal-${i + 1}`, label: `Terminal ${i + 1}` }, others, [present], ([v]) =>
          restart({ terminals: terminals.with(i, v) }),
        ),
      );
    });
    if (has(game, "at_least")) {
      const scores = [["", "As much as she can"], ...numbers(1, Math.ceil(names.length / 2))];
      fields.push(
        menu(
          { id: "target", label: "Alice must score" },
          scores,
          [`${setup.at_least ?? ""}`],
          ([k]) => restart({ at_least: Number(k) || undefined }),
        ),
      );
    }
    if (has(game, "anchor")) {
      fields.push(
        menu(
          { id: "anchor", label: "Anchor", multiple: true },
          vertices,
          named(position.anchor),
          (set) => restart({ anchor: set.length ? set : undefined }),
        ),
      );
    }
    const longest = catalogue.seconds;
    const times = [...TIMES.filter((time) => time < longest), longest].map((time) => [
      `${time}`,
      `${time} s`,
    ]);
    fields.push(
      menu(
        { id: "time", label: "Time to search" },
        times,
        [`${this.#match.seconds}`],
        ([time]) => (this.#match.seconds = Number(time)),
      ),
    );
    return fields.flat();
  }
}
