/** Strokes on a 24-unit square. Those that only a panel needs stand with that panel. */
export const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  hint: "M9.5 21h5M9 17c0-3.2-3-4-3-8a6 6 0 0 1 12 0c0 4-3 4.8-3 8z",
  clear: "M9 20h11M9 20l-5-5a1.5 1.5 0 0 1 0-2l9-9a1.5 1.5 0 0 1 2 0l5 5a1.5 1.5 0 0 1 0 2l-9 9M8.5 8.5l7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  back: "m14.5 5-7 7 7 7",
  forward: "m9.5 5 7 7-7 7",
  down: "m7 10 5 5 5-5",
  plus: "M12 5v14M5 12h14",
  daily: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8.5 3v4M15.5 3v4",
  check: "m5 13 4.5 4.5L19 7",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7z",
  lessons: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  try: "M5 21V11a7 7 0 0 1 14 0v10l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7",
};

/** @param {{path: string}} props */
export function Icon({ path }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
