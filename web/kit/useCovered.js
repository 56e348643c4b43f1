import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Depth } from "./OpenPanels.jsx";
import { openPanels } from "./panels.js";

/** What can scroll or hold the focus. @param {HTMLElement} dialog @returns {HTMLElement[]} */
const partsOf = (dialog) => [
  dialog,
  ...dialog.querySelectorAll(/** @type {"div"} */ (".panel-body, button")),
];

/**
 * Whether another panel lies over this one. When that goes, the scroll position and the focus are put back.
 * @param {() => HTMLDialogElement | null | undefined} dialogNow
 */
export function useCovered(dialogNow) {
  const depth = useContext(Depth);
  const covered = openPanels.value.length > depth;
  const left = useRef(/** @type {{scrollTop: number, focused: boolean}[]} */ ([]));
  // At once, before the next panel is drawn and takes the focus.
  useLayoutEffect(
    () =>
      openPanels.subscribe(({ length }) => {
        const dialog = dialogNow();
        if (length <= depth || !dialog?.open) return;
        left.current = partsOf(dialog).map((part) => ({
          scrollTop: part.scrollTop,
          focused: part === document.activeElement,
        }));
        dialog.close();
      }),
    [depth],
  );
  useLayoutEffect(() => {
    const dialog = dialogNow();
    const parts = dialog ? partsOf(dialog) : [];
    for (const [index, { scrollTop, focused }] of left.current.slice(0, parts.length).entries()) {
      parts[index].scrollTop = scrollTop;
      if (focused) parts[index].focus({ preventScroll: true });
    }
  }, [covered]);
  return covered;
}
