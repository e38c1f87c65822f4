// Behind the houses: hills, and the bare trees full of nests that a rookery is.
const DEPTH = 6;

interface Tree {
  /** The boughs of each thickness, as one path. */
  boughs: string[];
  nests: string;
}

function treeOf(x: number, length: number, seed: number): Tree {
  const tree: Tree = { boughs: Array(DEPTH).fill(''), nests: '' };
  // A seeded generator, so that the trees are the same on every visit.
  const chance = () => {
    seed = (seed * 16_807) % 2_147_483_647;
    return (seed % 1000) / 1000 - 0.5;
  };
  const grow = (x: number, y: number, angle: number, length: number, depth: number) => {
    const [dx, dy] = [Math.sin(angle) * length, -Math.cos(angle) * length];
    tree.boughs[depth] += `M${x} ${y}q${dx * 0.7 + chance() * 8} ${dy * 0.4} ${dx} ${dy}`;
    if (depth === 4 && chance() > 0.22) tree.nests += `M${x - 9} ${y - 5}q9-4 18 0a9 8 0 0 1-18 0`;
    if (depth === DEPTH - 1) return;
    for (const turn of depth % 3 === 0 ? [-0.6, 0, 0.6] : [-0.38, 0.38]) {
      const bent = angle * 0.85 + turn + chance() * 0.35;
      grow(x + dx, y + dy, bent, length * (0.7 + chance() * 0.25), depth + 1);
    }
  };
  grow(x, 600, 0, length, 0);
  return tree;
}

let trees: Tree[] | undefined;

export function Landscape() {
  trees ??= [
    treeOf(250, 170, 11),
    treeOf(560, 150, 47),
    treeOf(1060, 160, 5),
    treeOf(1350, 180, 23),
  ];
  return (
    <svg
      class="landscape"
      viewBox="0 0 1600 600"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path
        class="stars"
        d="M90 60h0M310 30h0M420 110h0M610 50h0M730 130h0M820 36h0M930 90h0M1130 40h0M1240 84h0M1490 50h0M1540 170h0M160 190h0M700 220h0M880 190h0"
      />
      <path
        class="clouds"
        d="M660 110a22 22 0 0 1 24-28 34 34 0 0 1 64-8 26 26 0 0 1 38 18c18 0 22 18 8 18ZM1120 70a16 16 0 0 1 18-20 26 26 0 0 1 48-4c22-4 34 24 14 24ZM60 150a18 18 0 0 1 20-22 28 28 0 0 1 54-4c24-4 36 26 14 26Z"
      />
      <path class="hill far" d="M0 470q240-90 520-20t560-20 520 30v140H0Z" />
      {trees.map(({ boughs, nests }) => (
        <g key={nests} class="tree">
          {boughs.map((d, depth) => (
            <path key={depth} d={d} stroke-width={16 * 0.58 ** depth} />
          ))}
          <path class="nests" d={nests} />
        </g>
      ))}
      <path class="hill" d="M0 540q300-60 700-10t900-20v90H0Z" />
    </svg>
  );
}
