/** @import { ComponentChildren } from "preact" */
import { Icon } from "./Icon.jsx";

/** @typedef {{onClick?: () => unknown, disabled?: boolean}} Pressable */

/** @param {Pressable & {children: ComponentChildren, icon?: string, kind?: "primary" | "danger"}} props */
export function Button({ children, icon, kind, onClick, disabled }) {
  return (
    <button type="button" class={`button ${kind ?? ""}`} disabled={disabled} onClick={() => onClick?.()}>
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

/** @param {Pressable & {icon: string, label: string}} props */
export function IconButton({ icon, label, onClick, disabled }) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={() => onClick?.()}
    >
      <Icon path={icon} />
    </button>
  );
}

/**
 * A button of the row under the board. It keeps the focus when it has nothing left to do.
 * @param {Pressable & {icon: string, label: string, pressed?: boolean, kind?: "primary", children?: ComponentChildren}} props
 */
export function Tool({ icon, label, onClick, disabled, pressed, kind, children }) {
  return (
    <button
      type="button"
      class={`tool ${kind ?? ""}`}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick?.()}
    >
      <Icon path={icon} />
      <span>{label}</span>
      {children}
    </button>
  );
}
