// What WebAssembly cannot do: the start-up and crash messages, loading the editor, and going offline.
// Plain JavaScript, so that `trunk serve` needs nothing but trunk.

/** @returns {boolean} whether the app was still loading */
function showUnable() {
  document.getElementById("loading")?.remove();
  const message = document.getElementById("unable");
  message?.removeAttribute("hidden");
  return message !== null;
}

/** @returns {void} */
function showCrash() {
  const template = document.getElementById("crash");
  if (!(template instanceof HTMLTemplateElement)) return;
  const typed = [...document.querySelectorAll("textarea, .cm-content")]
    .map((field) => Reflect.get(field, "value"))
    .filter(Boolean);
  document.body.replaceChildren(template.content);
  const recovered = document.getElementById("recovered");
  if (recovered instanceof HTMLTextAreaElement) recovered.value = typed.join("\n\n") || location.href;
}

/** @param {unknown} error @returns {void} */
function report(error) {
  if (!showUnable() && error instanceof WebAssembly.RuntimeError) showCrash();
}

addEventListener("error", (event) => report(event.error), true);
addEventListener("unhandledrejection", (event) => report(event.reason));

/** @type {import("./editor/main.ts").Editor | undefined} */
let editor;
let editorAttempts = 0;
let isFocusAwaited = false;

/** @param {ConstructorParameters<typeof import("./editor/main.ts").Editor>} settings @returns {Promise<unknown>} */
async function createEditor(...settings) {
  const name = document.querySelector("meta[name=editor]")?.getAttribute("content");
  if (!name) throw new Error("Only a release has the editor");
  // A browser remembers that a module failed to load, unless its address differs.
  const { Editor } = await import(`./${name}#${editorAttempts}`).catch((error) => {
    editorAttempts++;
    throw error;
  });
  editor = new Editor(...settings);
  if (isFocusAwaited) editor?.focus();
  return editor;
}

function focusEditor() {
  isFocusAwaited = editor === undefined;
  editor?.focus();
}

Object.assign(globalThis, { createEditor, focusEditor, goToLine: (/** @type {number} */ line) => editor?.goTo(line) });

// Waits for the app, so that filling the cache never competes with the first answer.
addEventListener("TrunkApplicationStarted", () => {
  const isRelease = document.querySelector("meta[name=release]") !== null;
  const isEmbed = /[#&]embed=1(&|$)/.test(location.hash);
  if (isRelease && !isEmbed) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
});
