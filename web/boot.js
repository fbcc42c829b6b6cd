// What must work when the WebAssembly cannot: the start-up and crash messages, and going offline.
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
  const typed = [...document.querySelectorAll("textarea")].map((area) => area.value).filter(Boolean);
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

// Waits for the app, so that filling the cache never competes with the first answer.
addEventListener("TrunkApplicationStarted", () => {
  const isRelease = document.querySelector("meta[name=release]") !== null;
  const isEmbed = /[#&]embed=1(&|$)/.test(location.hash);
  if (isRelease && !isEmbed) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
});
