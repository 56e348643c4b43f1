import { createContext } from "preact";
import { openPanels } from "./panels.js";
import "./history.js";
import "./taps.js";

/** A panel's place in the pile: 1 for the first that was opened. */
export const Depth = createContext(0);

/** A covered panel draws nothing but stays mounted, so that Back finds it as it was left. */
export function OpenPanels() {
  return openPanels.value.map(({ Component, props, name }, index) => (
    <Depth.Provider key={`${index} ${name}`} value={index + 1}>
      <Component {...props} />
    </Depth.Provider>
  ));
}
