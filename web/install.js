// The installed app: the service worker, the change to a new version, and the browser's offer to install.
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

/**
 * A reload does not let a waiting version in, and a phone's tab may never close. So a page that has just
 * opened asks for it, and it agrees if no other page is open.
 * @param {ServiceWorkerContainer} container
 */
async function takeWaitingVersion(container) {
  const address = location.href;
  const waiting = (await container.getRegistration())?.waiting;
  if (!waiting) return;
  container.addEventListener("controllerchange", () => {
    history.replaceState(null, "", address);
    location.reload();
  });
  waiting.postMessage("launched");
}

if (workers?.controller) takeWaitingVersion(workers);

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
