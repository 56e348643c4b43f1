// The installed app: the service worker and the browser's offer to install.
import { signal } from "@preact/signals";

/** While the browser offers to install the app, a function that shows its dialog. */
export const installPrompt = signal(/** @type {(() => void) | null} */ (null));

const workers = OFFLINE_FILE ? undefined : serviceWorkers();

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    // A browser that blocks storage throws here. The app then runs from the network.
    return undefined;
  }
}

/** Stores this version for use offline, and looks for a newer one. A failure is tried again when back online. */
export async function registerServiceWorker() {
  addEventListener("online", registerServiceWorker);
  try {
    const registration = await workers?.register("sw.js");
    if (registration?.active) await registration.update();
  } catch (error) {
    console.warn(`The app was not stored for use offline: ${error}`);
  }
}

// Tells the service worker which version has opened, so that it can remove older ones.
workers?.controller?.postMessage(/** @type {HTMLScriptElement} */ (document.getElementById("shell")).src);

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
