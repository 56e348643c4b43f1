import { useLayoutEffect, useRef } from "preact/hooks";

/** @param {MouseEvent & {currentTarget: HTMLElement}} event */
function isOutside({ target, currentTarget, x, y }) {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/**
 * A modal dialog that is open while it is rendered. A tap outside calls `onClose`; Escape and Android's Back call
 * `onBack`. Without them only its own buttons end it.
 * @param {{label: string, class: string, onClose?: () => void, onBack?: () => void, children: import("preact").ComponentChildren}} props
 */
export function Dialog({ label, onClose, onBack = onClose, children, class: kind }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing before it leaves the page gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as `cancel`
    <dialog
      ref={element}
      class={kind}
      aria-label={label}
      role={onClose ? undefined : "alertdialog"}
      onCancel={(event) => {
        // A file picker's `cancel` bubbles up to here. One that cannot be refused is followed by `close`.
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        onBack?.();
      }}
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && (onBack ? onBack() : currentTarget.showModal())
      }
      onPointerDown={(event) => {
        pressedOutside.current = isOutside(event);
      }}
      // Only when the tap is over, or its click would land on what lies behind.
      onClick={(event) => pressedOutside.current && isOutside(event) && onClose?.()}
    >
      {children}
    </dialog>
  );
}
