const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a 24-point square. */
const ICONS = {
  analysis: "M4 4v16h16M8 15l3.5-5 3 3L20 6",
  arrow: "M9.5 14.5 19 5m-7 0h7v7M7 13.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  back: "M19 12H5m6-6-6 6 6 6",
  book: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20",
  check: "m5 12.5 4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3.5 2`,
  close: "M6 6l12 12M18 6 6 18",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  computer: "M7 7h10v10H7zM10 3v4m4-4v4m-4 10v4m4-4v4M3 10h4m-4 4h4m10-4h4m-4 4h4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-5-4.5 5 5 5-5M4 20h16",
  draw: "M5 9h14M5 15h14",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eraser: "M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5 15 17",
  eye: "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  file: "M6 3h8l5 5v13H6zM13.5 3v5.5H19",
  filter: "M4 5h16l-6 7.5V19l-4 1.5v-8z",
  first: "M6 6v12M18 6l-6 6 6 6",
  flag: "M5 21V4c5-2 8 3 14 .5v9C13 16 10 11 5 13",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4 4 4 4-4",
  folder: "M3 5h6l2 2.5h10V19H3z",
  forward: "M5 12h14m-6-6 6 6-6 6",
  help: `${RING}M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 16.8h.01`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  image: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.01",
  info: `${RING}M12 11v5.5M12 7.5h.01`,
  lab: "M9 3h6M10 3v6L4.5 19a1.3 1.3 0 0 0 1.2 2h12.6a1.3 1.3 0 0 0 1.2-2L14 9V3M7 15h10",
  last: "M18 6v12M6 6l6 6-6 6",
  learn: "m2 9 10-5 10 5-10 5zM6 11.5V17c3.5 3 8.5 3 12 0v-5.5M22 9v6",
  library: "M4 4h4v16H4zM8 7h4v13H8zM14 6.5l3.5-1L21 19l-3.5 1z",
  link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  more: "M5 11.5v1m7-1v1m7-1v1",
  next: "m9 6 6 6-6 6",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c.5-7 12.5-7 13 0M16 5c3.5 1 3.5 5 0 6m2.5 4.5c1.8.8 2.8 2.3 3 4.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c.5-7.5 14.5-7.5 15 0",
  phone: "M7 3h10v18H7zM11 17.5h2",
  piece: `${RING}M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z`,
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  previous: "m15 6-6 6 6 6",
  refresh: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13.5",
  save: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  settings:
    "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  target: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12h.01`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  undo: "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  up: "m6 15 6-6 6 6",
  upload: "M12 16V4.5M7 9l5-5 5 5M4 20h16",
  warning: "M12 3.5 22 20H2zM12 10v4m0 3h.01",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
