// The installed app: the service worker, its updates, and the browser's offer to install.
import { signal } from "@preact/signals";

/** While the browser offers to install the app, a function that shows its dialog. */
export const installPrompt = signal(/** @type {(() => void) | null} */ (null));

/** True once another version is stored, which a reload would open. */
export const updateReady = signal(false);

/** An iPhone or an iPad, in any browser. An iPad reports as a Mac, but no Mac has a touch screen. */
export const isIOS =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/** Whether this page is the installed app, and not a browser's tab. */
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

const workers = OFFLINE_FILE ? undefined : serviceWorkers();

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // A browser that blocks storage throws here. The app then runs from the network.
    return undefined;
  }
}

/** Stores this version for use offline and looks for a newer one: now, when back online and when back in front. */
export async function registerServiceWorker() {
  for (const event of ["online", "focus", "visibilitychange"]) addEventListener(event, lookAgain);
  try {
    const registration = await workers?.register("sw.js");
    if (registration?.active) await registration.update();
  } catch (error) {
    console.warn(`The app was not stored for use offline: ${error}`);
  }
}

const lookAgain = () => document.hidden || registerServiceWorker();

if (workers) {
  // A version is known by its script. The page tells the service worker its own, and hears the stored one.
  const { src } = /** @type {HTMLScriptElement} */ (document.getElementById("shell"));
  const compareVersions = () => workers.controller?.postMessage(src);
  workers.onmessage = ({ data }) => {
    updateReady.value = data !== src;
  };
  workers.addEventListener("controllerchange", compareVersions);
  compareVersions();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = () => {
    installPrompt.value = null;
    /** @type {Event & {prompt(): void}} */ (event).prompt();
  };
});
addEventListener("appinstalled", () => {
  installPrompt.value = null;
});
