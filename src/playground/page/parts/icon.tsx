import type { VNode } from "preact";

const PATHS = {
  add: "M12 5v14M5 12h14",
  at: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM16 8v5q0 3 2.5 3T21 12a9 9 0 1 0-4 7.5",
  check: "m5 12 5 5 9-10",
  chevron: "m6 9 6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  file: "M6 3h8l5 5v13H6zM12 10v7M9 14l3 3 3-3",
  group: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19q0-5 6-5t6 5M16 5q3 1 3 3t-3 3M18 14q3 1 3 5",
  hash: "M10 4 8 20M17 4l-2 16M5 9h15M4 15h15",
  link: "M14 5h5v5M19 5l-8 8M18 14v5H5V6h5",
  menu: "M4 6h16M4 12h16M4 18h16",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  slash: "M15 5 9 19",
  thread: "M6 4v7q0 4 4 4h9M15 11l4 4-4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class={`icon-button ${icon}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
