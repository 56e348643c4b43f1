/** @import { ComponentChildren } from "preact" */
import { Cat } from "./Cat.jsx";

/** The coach's card under the board. @param {{children: ComponentChildren, actions?: ComponentChildren, mood?: import("./Cat.jsx").Mood}} props */
export function Say({ children, actions, mood }) {
  return (
    <div class="say">
      <Cat mood={mood} />
      <p>{children}</p>
      {actions && <div class="actions">{actions}</div>}
    </div>
  );
}
