import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * A modal dialog that is open while it is rendered. Without `onClose` only its own buttons end it.
 * @param {{label: string, class: string, onClose?: () => void, children: import("preact").ComponentChildren}} props
 */
export function Dialog({ label, onClose, children, class: kind }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing before it leaves the page gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={kind}
      aria-label={label}
      role={onClose ? undefined : "alertdialog"}
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && (onClose ? onClose() : currentTarget.showModal())
      }
      onPointerDown={({ target, currentTarget }) => target === currentTarget && onClose?.()}
    >
      {children}
    </dialog>
  );
}
