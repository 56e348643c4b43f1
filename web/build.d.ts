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

declare module "*.css";
declare module "purrplex:offers" {
  const offers: Record<string, import("./types").Offer>;
  export default offers;
}

declare module "purrplex:catalogue" {
  const catalogue: import("./types").Catalogue;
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
