/** @import { Run, View } from "../../types" */
import { useEffect, useRef, useState } from "preact/hooks";
import { cellsOf } from "../../play/model.js";
import { loadView } from "../../play/views.js";
import "../../board/thumbnail.css";

/** A run's board, small. It is drawn when it scrolls into sight, since a list may have a hundred. @param {{run: Run}} props */
export function Thumbnail({ run }) {
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const frame = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const { game } = run.puzzle;
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => {
      // Without its picture the row still opens its game.
      if (seen.some(({ isIntersecting }) => isIntersecting)) loadView(game).then(setView, () => {});
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, [game]);
  // A paused board stays hidden, or the clock could be dodged here.
  const cells = view && (run.paused && !run.won ? view.opening(run.puzzle) : cellsOf(view, run));
  return (
    <span class="thumbnail" ref={frame} inert aria-hidden="true">
      {view && cells && <view.Board puzzle={run.puzzle} cells={cells} />}
    </span>
  );
}
