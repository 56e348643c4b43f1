/** Defined by the build: this version's name, its main script, and each file's integrity by its address. */
declare const PRECACHE: { version: string; script: string; files: Record<string, string> };
