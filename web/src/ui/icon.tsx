import type { VNode } from "preact";

const PATHS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  restart: "M7 6v12M17 6l-6 6 6 6",
  back: "M14.5 6l-6 6 6 6",
  forward: "M9.5 6l6 6-6 6",
  close: "M7 7l10 10M17 7L7 17",
  check: "M5.5 12.5l4.5 4.5 8.5-9.5",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  save: "M12 5v10M8 11l4 4 4-4M6 19h12",
  clear: "M5 7h14M10 7V5h4v2M7 7l1 12h8l1-12",
  undo: "M9 6l-4 4 4 4M5 10h9.5a4 4 0 010 8H11",
  redo: "M15 6l4 4-4 4M19 10H9.5a4 4 0 000 8H13",
  again: "M19 5v4.5h-4.5M18.5 9.5A7 7 0 1019 13",
  link: "M10 14l4-4M11 7.5l1.5-1.5a3.9 3.9 0 015.5 5.5L16.5 13M13 16.5L11.5 18A3.9 3.9 0 016 12.5L7.5 11",
  share: "M12 14V4M8.5 7.5L12 4l3.5 3.5M6 12v7h12v-7",
  paint: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  open: "M4 18V6h5.5l2 2.5H20V18z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ icon }: { icon: IconName }): VNode {
  return (
    <svg class={`icon ${icon}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  );
}
