/** What the build defines, and the imports that it resolves. */

/** True in purrplex-offline.html. */
declare const OFFLINE_FILE: boolean;
/** The folder of the site data, and the address and size of each engine file. */
declare const ASSETS: {
  data: string;
  engine: Record<"script" | "wasm" | "stdlib" | "core", { path: string; size: number }>;
};
/** Pyodide's lock file, with no packages. */
declare const PYODIDE_LOCK: string;
/** For the service worker: this version's name, its main script, and each file's integrity by its address. */
declare const PRECACHE: { version: string; script: string; files: Record<string, string> };

declare module "*.css";
declare module "purrplex:catalogue" {
  // biome-ignore lint/suspicious/noExplicitAny: Python makes it, and the shell gives it a type.
  const catalogue: any;
  export default catalogue;
}
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

interface Window {
  purrplex: {
    call: typeof import("./engine/client.js").call;
    engine: typeof import("./engine/client.js").engine;
    /** The size of the wasm heap at the engine's last report. */
    heapBytes?: number;
    /** Set by the engine's script when it runs in the page. */
    serve?: (port: MessagePort) => void;
  };
}
