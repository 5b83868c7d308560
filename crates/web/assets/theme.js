/** Light or dark: as the system has it, until the user chooses the other. */

import { byId, set } from "./dom.js";

const KEY = "graphgames-theme";
const scheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * A browser may refuse storage, and then a choice lasts only as long as the page.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function offerTheme() {
  let chosen = withStorage((storage) => storage.getItem(KEY));
  const system = () => (scheme.matches ? "dark" : "light");
  const render = () => {
    document.documentElement.dataset.theme = chosen ?? system();
    set(byId("theme"), { "aria-pressed": `${(chosen ?? system()) === "dark"}` });
  };
  byId("theme").addEventListener("click", () => {
    const other = (chosen ?? system()) === "dark" ? "light" : "dark";
    chosen = other === system() ? null : other;
    withStorage((storage) => (chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY)));
    render();
  });
  scheme.addEventListener("change", render);
  render();
}
