import { signal } from "@preact/signals";

/**
 * A slot as a signal that follows other tabs. A change starts from what is stored at that moment.
 * @template T
 * @param {import("./slots.js").Slot<T>} slot
 * @param {T} initial
 * @returns {[import("@preact/signals").ReadonlySignal<T>, (change: (value: T) => T) => void]}
 */
export function kept(slot, initial) {
  const value = signal(slot.read() ?? initial);
  slot.watch(() => {
    value.value = slot.read() ?? initial;
  });
  return [
    value,
    (change) => {
      const next = change(slot.read() ?? initial);
      slot.write(next);
      value.value = next;
    },
  ];
}
