/** Calls to the server, which answers each with lines of JSON. */

import { fill, html } from "./dom.js";

/** @import { Progress } from "./types.js" */

/** An error with its way out, and perhaps the text before, at and after its place. */
export class Fault extends Error {
  /** @param {{message: string, help?: string | null, place?: string[] | null}} fault */
  constructor({ message, help, place }) {
    super(message);
    this.help = help;
    this.place = place;
  }
}

/**
 * @template T
 * @typedef {object} Watch
 * @property {AbortSignal} [signal] Ends the call, and with it the server's work.
 * @property {(progress: Progress) => void} [progress]
 * @property {(result: T) => void} [result] Sees every result as it comes.
 */

/**
 * Runs a task, and gives its last result. Once the signal is aborted nothing more is delivered, which
 * is what keeps a late answer from overwriting a newer position.
 * @template T
 * @param {string} task
 * @param {object} request
 * @param {Watch<T>} [watch]
 * @returns {Promise<T>}
 */
export async function call(task, request, { signal, progress, result } = {}) {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify(request);
  let last;
  for await (const event of events(`api/${task}`, { method: "POST", headers, body, signal })) {
    signal?.throwIfAborted();
    if (event.error) throw new Fault(event.error);
    if (event.progress) progress?.(event.progress);
    if ("result" in event) {
      last = event.result;
      result?.(last);
    }
    if (event.done) return last;
  }
  signal?.throwIfAborted();
  throw new Fault({
    message: "the server does not answer",
    help: "start graphgames serve again; this page keeps its position",
  });
}

/**
 * The lines of a response, until it ends or breaks off.
 * @param {string} url
 * @param {RequestInit} options
 */
async function* events(url, options) {
  try {
    const response = await fetch(url, options);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch {
    // The caller sees that the last line is missing.
  }
}

/**
 * Sets what a message has between backquotes as code.
 * @param {string} message
 */
function quoting(message) {
  return message.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html("code", {}, part) : part));
}

/**
 * Shows an error in `box`.
 * @param {HTMLElement} box
 * @param {unknown} error
 */
export function showFault(box, error) {
  const { message, help, place } =
    error instanceof Fault ? error : new Fault({ message: `${error}` });
  const [before, at, after] = place ?? [];
  fill(
    box,
    html("strong", {}, ...quoting(message)),
    place && html("code", {}, before, html("mark", {}, at || " "), after),
    help && html("span", {}, ...quoting(help)),
  );
}
