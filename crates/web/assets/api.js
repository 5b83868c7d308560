/** Calls to the server, which answers each with lines of JSON. */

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

/** The server gave no answer, or broke one off. */
export class Unreachable extends Fault {
  constructor() {
    const help = "start `graphgames serve` again, and this page will go on from here";
    super({ message: "the server does not answer", help });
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
  throw new Unreachable();
}

/** Waits until the server answers again. */
export async function serverReturns() {
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (!(await fetch("api/status").catch(() => undefined))?.ok);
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
