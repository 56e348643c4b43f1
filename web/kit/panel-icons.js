import { ICONS } from "./Icon.jsx";

/** The icons that the first screen does not need. */
export const PANEL_ICONS = {
  campaign: "M6 21V4M6 5h12l-2.5 4 2.5 4H6",
  endless: "M12 12c-2-3-3.5-4-5.5-4a4 4 0 0 0 0 8c2 0 3.5-1 5.5-4s3.5-4 5.5-4a4 4 0 0 1 0 8c-2 0-3.5-1-5.5-4",
  quick: "M13 3 5 14h6l-1 7 9-11h-6z",
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6L3.4 9.8l6-.8z",
  paw: "M12 12c-3 0-6 4-5 6.5s3.5 1 5 1 4 1.5 5-1-2-6.5-5-6.5M4.5 10v1.5M9 5v2.5M15 5v2.5M19.5 10v1.5",
  rewind: "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14M12 8v4.5l3 1.5",
  lessons: ICONS.lessons,
  import: "M12 3v12M8 11l4 4 4-4M5 15v4a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-4",
  editor: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  bookmarks: "M6 4h12v17l-6-4.5L6 21z",
  statistics: "M6 20v-7M12 20V4M18 20V9",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.8-2.5 4M12 16.8v.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};
