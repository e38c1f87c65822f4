// Our rook, facing right, on a grid of 140 by 120. The style sheets pose and move its named parts.
const [BLACK, SHADE, BONE] = ['#1b1a2b', '#100f1b', '#e9e3d8'];

const SPREAD =
  'M74 62C69 42 57 22 35 7c-3-1.5-4.5 1-2.5 3.5L41 22 24 11c-3-1.5-4.5 1.5-2 4l13 13-18-7c-3-.5-3.5 2.5-1 4.3L32 36l-15-2c-3 0-3 3-.5 4.5L32 45l-10 1.5c-2.5 1-2 3.3.5 4.2L36 54l-6 2.5c-1 3 5 4.5 11 5l-3 3c2 3 8 3.5 12 3.5 6 6 22 6 24-6Z';

/** The paints that every bird on the page shares. */
export function Plumage() {
  return (
    <svg class="unseen" aria-hidden="true">
      <linearGradient id="sheen" x1=".9" y1="0" x2=".1" y2="1">
        <stop stop-color="#6350b0" />
        <stop offset=".4" stop-color="#33408f" />
        <stop offset=".9" stop-color="#1c1d3a" />
      </linearGradient>
      <radialGradient id="crown" cx=".42" cy=".1" r=".62">
        <stop stop-color="#433c85" />
        <stop offset="1" stop-color={BLACK} />
      </radialGradient>
      <linearGradient id="bill" gradientUnits="userSpaceOnUse" x1="103" x2="126">
        <stop stop-color={BONE} />
        <stop offset=".45" stop-color="#8f8d99" />
        <stop offset="1" stop-color="#383748" />
      </linearGradient>
    </svg>
  );
}

export function Rook({ hasLetter }: { hasLetter: boolean }) {
  return (
    <svg class="rook" viewBox="0 0 140 120" aria-hidden="true">
      <Leg side="far" x={73} fill={SHADE} />
      <g class="trunk">
        <path class="wing spread far" d={SPREAD} fill={SHADE} />
        <g class="tail">
          <path
            d="M44 70 7 94c-2 2-1 4.5 2.5 4.5 0 3 2.5 4 6 3 1.5 2 4 2.3 7 .8L55 87Z"
            fill={SHADE}
          />
          <path d="m36 85-25 13m28-9-22 12" stroke="#35397a" />
        </g>
        <path
          d="M61 34c-2 13-13 21-21 34-4 7-8 14-13 21 9 0 17 3 25 4 23 4 45-9 45-33 0-8-1-14-3-20Z"
          fill={BLACK}
        />
        <path d="M91 63c0 5-1.5 9-4 12.5M86.5 67c-.5 3-1.5 5.5-3 7.5" stroke="#3a3869" />
      </g>
      <Leg side="near" x={59} fill={BLACK} />
      <g class="trunk">
        <g class="wing folded">
          <path
            d="M76 54c-9-8-21-1-29 9-8 10-17 19-28 26 6 2 12 1 17-1l-1 2c6 0 11-1.5 15-4l-.5 2C70 84 85 65 76 54Z"
            fill="url(#sheen)"
          />
          <path
            d="M51 65q1 5 7 3 2 5 8 1.5 4 3 8-1.5M50 72 30 86m26-12L41 87m22-12-9 9"
            stroke={SHADE}
            opacity=".65"
          />
          <path d="M56 58c4-3.5 9-5.5 14-4.5" stroke="#a99cf0" opacity=".7" />
        </g>
        <g class="wing spread near">
          <path d={SPREAD} fill="url(#sheen)" />
          <path
            d="M52 32q-5 3-1 7-6 3-1 7-4 4 1 7-1 5 5 6m-15-37 8 8m-14-2 12 8m-15 0 14 7m-14 2 14 4m-10 5 12 2"
            stroke={SHADE}
            opacity=".6"
          />
        </g>
        <Head hasLetter={hasLetter} />
      </g>
    </svg>
  );
}

function Leg({ side, x, fill }: { side: string; x: number; fill: string }) {
  return (
    <g transform={`translate(${x} 86)`}>
      <g class={`leg ${side}`}>
        <path d="M0 12v16.5m-6 1 6-1 10 1m-10-1 6 3" stroke="#2c2a38" stroke-width="2.6" />
        <path
          d="M-10-3c-1.5 6-1.5 12-1 18l3.2-3 1 6.5 3.3-4L-.5 20l2.5-5.5 3.5 3.5.5-6 3.5 2C9 8 11 3 10-3Z"
          fill={fill}
        />
      </g>
    </g>
  );
}

function Head({ hasLetter }: { hasLetter: boolean }) {
  return (
    <g class="head">
      <path
        d="M57 47c4-9 1-24 12-32l-2.5-3.5 6 1-.5-4.5 5.5 3C88 9.5 96 16 99 26l-2 17c-1 5-2 9-5 13-2 0-3 0-4-1-2 2-6 1-8-2-3 .5-6-1-7-3-3 .5-5-.5-6.5-2.5-3 .5-6.5.5-9.5-.5Z"
        fill="url(#crown)"
      />
      <path d="M65 25c1.5-3.5 4-6.5 7.5-8.5" stroke="#a99cf0" opacity=".35" />
      <path class="gape" d="m94 35 19 .5q-9 3-5 8.5Z" fill="#b5485a" />
      <path
        class="jaw"
        d="m93 35 38 2c-8 2.5-18 4-26 4.5-3 1.5-4.5 6-8.5 6.5-4-3-5.5-8-3.5-13Z"
        fill="url(#bill)"
      />
      {hasLetter && (
        <g transform="rotate(14 120 38)">
          <rect
            x="110"
            y="35"
            width="27"
            height="19"
            rx="2"
            fill="#fffdf6"
            stroke="#8d8573"
            stroke-width=".8"
          />
          <path d="m111 36.5 12.5 10 12.5-10" stroke="#8d8573" stroke-width=".8" />
          <circle cx="123.5" cy="46" r="2.8" fill="#3d6db5" />
        </g>
      )}
      <path
        d="M97.5 22.5c2 1.5 4 2.7 7 3.2 11 1.3 22 5.5 30 12L98 36.5c-2 1.5-4.5 3-6 5-2-3-2-6-1-9.5.3-4 2.5-7.5 6.5-9.5Z"
        fill="url(#bill)"
      />
      <path d="M94 35c2 1.5 5 1.5 8 1.6l26 1.1M104 30l3.5.7" stroke="#4b4857" stroke-width="1" />
      <g class="eye">
        <circle cx="83.5" cy="28" r="5.8" fill="#f6f2e9" />
        <g class="pupil">
          <circle cx="84.5" cy="28" r="4.1" fill="#17121a" />
          <circle cx="86" cy="26.3" r="1.4" fill="#fff" />
        </g>
      </g>
      <path class="shut" d="M78.5 28.5q5 4.5 10 0" stroke="#c9c4de" stroke-width="1.7" />
      <path class="lid" d="M76.5 29.5 90.5 25a7.3 7.3 0 0 0-14 4.5Z" fill="#2c294f" />
      <path class="brow" d="M78 20.5q5 0 9-3.5" stroke="#c9c4de" stroke-width="1.7" />
    </g>
  );
}

/** A subagent. A young rook's face is still feathered, and its gape is yellow. */
export function Chick() {
  return (
    <svg class="chick" viewBox="0 0 32 32" aria-hidden="true">
      <path d="M12 26v5h3m3-5v5h3" stroke="#2c2a38" stroke-width="1.4" />
      <path d="m24 11 7.5 3-7.5 3Z" fill="#f0c04e" />
      <path
        d="m16 5-2-3.5 3.5 2L19 .5l1 4.5c4 1.5 6 5 5.5 10 1 8-3 12.5-10 12.5C10 27.5 6 25 5 21l-4-5 6 .5C9 15 9.5 13 10 11c1-3 3-5 6-6Z"
        fill="#454263"
      />
      <path d="M8 19c3-3 8-3.5 9.5-1 0 4-6 6-9.5 1Z" fill="#6f69b5" />
      <circle cx="20" cy="11.5" r="2.8" fill="#f6f2e9" />
      <circle cx="20.6" cy="11.5" r="1.8" fill="#17121a" />
    </svg>
  );
}
