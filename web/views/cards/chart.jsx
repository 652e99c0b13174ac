/** Histograms. Positions are percentages, so a chart takes any width without stretching its marks. */

/** @typedef {import("../../../wasm/index.js").Statistics["histogram"]} Bins */

/** @param {Bins} bins @param {number} edge */
export const edgeOf = ({ start, width }, edge) => Number((start + edge * width).toPrecision(12));
/** @param {Bins} bins @param {number} mark */
const placeOf = ({ start, width, counts }, mark) => `${(100 * (mark - start)) / (width * counts.length)}%`;

/** @param {{ bins: Bins, floor: number, tallest: number }} props */
function Bars({ bins: { counts }, floor, tallest }) {
  const scale = tallest / Math.max(...counts, 1);
  const share = 100 / counts.length;
  return (
    <g class="bars">
      {counts.map((count, bin) => {
        const height = count && Math.max(count * scale, 1.5);
        return (
          <rect
            key={bin}
            x={`${(bin + 0.04) * share}%`}
            width={`${share * 0.92}%`}
            y={floor - height}
            height={height}
          />
        );
      })}
      <line x1="0" x2="100%" y1={floor} y2={floor} />
    </g>
  );
}

/** @param {{ bins: Bins, median: number | null, top: number, bottom: number }} props */
const Median = ({ bins, median, top, bottom }) =>
  median === null ? null : (
    <line class="median" x1={placeOf(bins, median)} x2={placeOf(bins, median)} y1={top} y2={bottom} />
  );

/** A small histogram with the median, and perhaps one student's mark. @param {{ bins: Bins, median: number | null, mark?: number | null, label: string }} props */
export function Strip({ bins, median, mark = null, label }) {
  if (!bins.counts.length) return null;
  return (
    <svg class="strip" role="img" aria-label={label}>
      <Bars bins={bins} floor={28} tallest={25} />
      <Median bins={bins} median={median} top={0} bottom={32} />
      <text x="0" y="42">
        {bins.start}
      </text>
      <text x="100%" y="42" text-anchor="end">
        {edgeOf(bins, bins.counts.length)}
      </text>
      {mark !== null && <circle class="student" cx={placeOf(bins, mark)} cy="25" r="6" />}
    </svg>
  );
}

/** @param {{ bins: Bins, median: number | null, label: string }} props */
export function Histogram({ bins, median, label }) {
  const { counts } = bins;
  if (!counts.length) return null;
  const most = Math.max(...counts, 1);
  const every = Math.ceil(counts.length / 6);
  return (
    <svg class="histogram" role="img" aria-label={label}>
      <Bars bins={bins} floor={130} tallest={110} />
      <Median bins={bins} median={median} top={4} bottom={134} />
      {counts.map(
        (count, bin) =>
          (most < 1000 ? count > 0 : count === most) && (
            <text
              key={bin}
              class="count"
              x={`${((bin + 0.5) * 100) / counts.length}%`}
              y={125 - (count * 110) / most}
              text-anchor="middle"
            >
              {count}
            </text>
          ),
      )}
      {[...counts, 0].map(
        (_, edge) =>
          edge % every === 0 && (
            <text key={edge} x={`${(edge * 100) / counts.length}%`} y="147" text-anchor="middle">
              {edgeOf(bins, edge)}
            </text>
          ),
      )}
    </svg>
  );
}
