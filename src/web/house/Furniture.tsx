// What stands in a room. It is painted in the room's own tones, so that the light colours all of it.
const WINDOWS = [
  ['M4 44V20a16 16 0 0 1 32 0v24Z', 'M20 4v40M4 24h32M0 45h40'],
  ['M20 8a17 17 0 1 0 0 34 17 17 0 0 0 0-34Z', 'M20 8v34M3 25h34'],
  ['M4 8h32v36H4Z', 'M20 8v36M4 20h32M0 45h40'],
];

export function Window({ seed }: { seed: number }) {
  const [pane, bars] = WINDOWS[seed % WINDOWS.length] ?? [];
  return (
    <svg class="window" viewBox="0 0 40 48" aria-hidden="true">
      <path class="pane" d={pane} />
      <path
        class="by-day"
        d="M8 36a3.5 3.5 0 0 1 3-5 5 5 0 0 1 9.5-1 4 4 0 0 1 5.5 3c2 0 2.5 3 0 3Z"
      />
      <path
        class="by-night"
        d="M27 12.5a4 4 0 1 0 4.5 5 3.4 3.4 0 0 1-4.5-5ZM11 16l1 1-1 1-1-1Zm3 15 1 1-1 1-1-1Zm14 2 .8.8-.8.8-.8-.8Z"
      />
      <path class="bars" d={`${pane}${bars}`} />
    </svg>
  );
}

/** Each piece of furniture is three paths: dark, middle and pale. */
const PIECES = Object.entries({
  bookcase: [
    'M3 10h34v58h-3v2h-3v-2H9v2H6v-2H3ZM1 8h38v3H1Z',
    'M7 16h4v12H7Zm10 2h3v10h-3Zm5-1 3-1 4 11-3 1ZM12 33h4v13h-4Zm14 2h3v11h-3ZM7 60h16v4H7Zm19-8h7v12h-7ZM3 28h34v1.5H3Zm0 18h34v1.5H3Z',
    'M12 14h4v14h-4ZM7 35h4v11H7Zm23-2h3v13h-3ZM9 56h13v3H9ZM24 8c-4-1-4-6-1-7h5c3 1 3 6-1 7Z',
  ],
  plant: [
    'M19.3 54V22h1.4v32ZM20 46C10 46 3 40 2 31c10 0 17 6 18 15Zm0-10c1-10 7-16 17-17 0 10-7 16-17 17Zm0-11c-6-6-6-14 0-21 6 7 6 15 0 21Z',
    'M20 50c2-8 9-13 18-12-2 8-9 13-18 12Zm0-16C12 33 6 27 6 18c8 1 14 8 14 16Z',
    'M9 52h22v4H9Zm2 4.8h18L26.5 70h-13Z',
  ],
  clock: [
    'M9 12a11 11 0 0 1 22 0v14h-2v36h3v8H8v-8h3V26H9Z',
    'M15 30h10v28H15Z',
    'M20 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16Zm.7 2.5v5l3.5 2-.7 1.2-4.2-2.4V7.5ZM19.5 30h1v17a3.3 3.3 0 1 1-1 0Z',
  ],
  drawers: [
    'M1 42h38v3h-2v22h-2v3h-3v-3H8v3H5v-3H3V45H1ZM8 4h24v28H8Z',
    'M6 47h28v8H6Zm0 10h28v8H6ZM10.5 6.5h19v23h-19Z',
    'M18 50h4v2h-4Zm0 10h4v2h-4Zm2-49c3 0 5.5 5 5.5 8.5a5.5 5.5 0 0 1-11 0C14.5 16 17 11 20 11ZM9 37h6v3l-1 2h-4l-1-2Z',
  ],
});

export function Piece({ seed }: { seed: number }) {
  const [name, [dark, middle, pale] = []] = PIECES[seed % PIECES.length] ?? [];
  return (
    <svg class={`piece ${name}`} viewBox="0 0 40 70" aria-hidden="true">
      <path class="dark" d={dark} />
      <path class="middle" d={middle} />
      <path class="pale" d={pale} fill-rule="evenodd" />
    </svg>
  );
}

export function Lamp() {
  return (
    <>
      <div class="cord" />
      <svg class="lamp" viewBox="0 0 32 20" aria-hidden="true">
        <circle class="bulb" cx="16" cy="14.5" r="4.5" />
        <path class="shade" d="M13.5 0h5v2.5C25 3.5 29 8 30 14.5H2C3 8 7 3.5 13.5 2.5Z" />
        <path d="M7 11c1-2.5 3-4.5 5.5-5.3" stroke="#fff" opacity=".5" />
      </svg>
    </>
  );
}

/** Background work: a kettle left on the stove. */
export function Stove() {
  return (
    <svg class="piece stove" viewBox="0 0 40 70" aria-hidden="true">
      <path
        class="steam"
        d="M35 23c-3-3 3-5 0-9m-4 5c-3-3 2-5 0-8"
        stroke="#fff"
        stroke-width="2"
      />
      <path d="M12 31c0-10 14-10 14 0" stroke="#3d3a47" stroke-width="1.6" />
      <path d="M9 42c-1-7 3-13 10-13 4 0 7 2 8.5 5l5-7 3 1-6 11v3Z" fill="#c9834f" />
      <path d="M12.5 38c0-2.5 1.5-4.5 3.5-5.5" stroke="#f6d3ac" />
      <path d="M3 42h34v3h-2v20l2 5h-4l-2-4H9l-2 4H3l2-5V45H3Z" fill="#3d3a47" />
      <path d="M11 62v-7c0-8 18-8 18 0v7Z" fill="#211f28" />
      <path d="M15 62c-3-3 1-5 1-8l2.5 2.5L21 51c1 4 7 7 4 11Z" fill="#f5b042" />
    </svg>
  );
}
