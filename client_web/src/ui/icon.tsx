const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  list: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 10-4 0M8 17a2 2 0 104 0 2 2 0 10-4 0",
  book: "M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2v14",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-7 12-7 12 0M16 5c3 1 3 5 0 6m2 4c2 1 3 3 3 5",
  person: "M8 7a4 4 0 108 0 4 4 0 10-8 0M4 21c0-9 16-9 16 0",
  computer: "M3 5h18v11H3zM8 20h8m-4-4v4",
  bolt: "M13 3L5 14h6l-1 7 9-12h-6z",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3m3-3l3-3a3.5 3.5 0 00-5-5l-3 3",
  phone: "M7 3h10v18H7zM11 18h2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  back: "M8 4L4 8l4 4M4 8h10a6 6 0 010 12H8",
  sort: "M7 4L3 8l4 4M3 8h14m0 4l4 4-4 4m4-4H7",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  pause: "M8 5v14m8-14v14",
  play: "M7 5l12 7-12 7z",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  exit: "M10 4H5v16h5m5-12l4 4-4 4m4-4H10",
  up: "M12 20V5m-6 6l6-6 6 6",
  check: "M5 13l4 4L19 7",
  warning: "M12 3l10 18H2zM12 10v5m0 3v.1",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM9 12l2 2 4-5",
  info: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 11v6m0-9.5v.1",
  mute: "M3 9v6h4l5 4V5L7 9zm13 0l5 6m0-6l-5 6",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  clock: "M3 12a9 9 0 1018 0 9 9 0 10-18 0m9-5v5l3 2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  plus: "M12 5v14M5 12h14",
  calculator: "M5 3h14v18H5zM8 7h8M9 12v.1m6-.1v.1M9 17v.1m6-.1v.1",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zm1 4h4",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  send: "M4 12h15m-6-6l6 6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" aria-hidden="true" viewBox="0 0 24 24">
      <path d={PATHS[name]} />
    </svg>
  );
}
