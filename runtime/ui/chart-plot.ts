import UPlot from 'uplot';

export interface Drawing {
  /** A label for each day. */
  days: readonly string[];
  /** Each series, with a value for each day. */
  values: readonly (readonly number[])[];
  shape: 'bars' | 'lines';
  isCount: boolean;
  formatTick: (value: number) => string;
  /** Told the day under the pointer, by its place. */
  onPoint: (place: number | undefined) => void;
}

// oxlint-disable-next-line typescript/no-unsafe-enum-assignment -- uPlot's enum exists only in its types.
const inScaleValues: UPlot.Series.BarsPathBuilderFacetUnit = 1;
const tickRoomPx = 72;
const groupWidth = 0.72;
const wholeSteps = Array.from({ length: 12 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** A day's bars stand side by side. */
function barsOf(place: number, count: number): UPlot.Series.PathBuilder | undefined {
  const width = groupWidth / count;
  const start = place * width - groupWidth / 2;
  return UPlot.paths.bars?.({
    disp: {
      x0: { unit: inScaleValues, values: ({ data }) => Array.from(data[0], (day) => day + start) },
      size: { unit: inScaleValues, values: () => [width] },
    },
  });
}

function optionsFor(box: HTMLElement, swatches: readonly Element[], drawing: Drawing): UPlot.Options {
  const { days, values, shape, isCount, formatTick, onPoint } = drawing;
  const style = getComputedStyle(box);
  const axis = { font: `12px ${style.fontFamily}`, stroke: () => style.color, ticks: { show: false } };
  // Days to spare at each end keep a short range's bars slim.
  const margin = Math.max(0.5, (6 - days.length) / 2);

  function widthOf({ ctx }: UPlot, labels: string[] | null): number {
    ctx.save();
    ctx.font = axis.font;
    const widths = (labels ?? []).map((label) => ctx.measureText(label).width);
    ctx.restore();
    return Math.ceil(Math.max(16, ...widths)) + 10;
  }

  const series = swatches.map((swatch, place): UPlot.Series => {
    const colour = (): string => getComputedStyle(swatch).color;
    const paths = shape === 'bars' && barsOf(place, values.length);
    if (paths) return { paths, fill: colour, width: 0, points: { show: false } };
    return { stroke: colour, width: 2, points: { fill: colour } };
  });

  return {
    width: box.clientWidth,
    height: box.clientHeight,
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
    scales: {
      x: { time: false, range: [-margin, days.length - 1 + margin] },
      y: {
        range: (_, low, high) =>
          UPlot.rangeNum(Math.min(0, low), Math.max(0, high) || (low ? 0 : 1), 0.1, true),
      },
    },
    axes: [
      {
        ...axis,
        size: 28,
        space: tickRoomPx,
        incrs: wholeSteps,
        grid: { show: false },
        // The canvas runs left to right, so each label is isolated to read in its own direction.
        values: (_, places) => places.map((place) => `\u2068${days[place] ?? ''}\u2069`),
      },
      {
        ...axis,
        ...(isCount && { incrs: wholeSteps }),
        size: widthOf,
        grid: { stroke: () => style.borderTopColor, width: 1 },
        values: (_, ticks) => ticks.map((tick) => formatTick(tick)),
      },
    ],
    series: [{}, ...series],
  };
}

/** Draws into the box, each series in its swatch's colour, until the function that it returns is called. */
export function drawPlot(box: HTMLElement, swatches: readonly Element[], drawing: Drawing): () => void {
  const data: UPlot.AlignedData = [[...drawing.days.keys()], ...drawing.values.map((each) => [...each])];
  const create = (): UPlot => new UPlot(optionsFor(box, swatches, drawing), data, box);
  let plot = create();
  // A canvas keeps the letters that it drew, also when the language's font comes later.
  function drawAgain(): void {
    plot.destroy();
    plot = create();
  }
  const languages = new MutationObserver(drawAgain);
  const sizes = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height: box.clientHeight }));
  const schemes = new MutationObserver(() => plot.redraw());
  sizes.observe(box);
  languages.observe(document.documentElement, { attributeFilter: ['lang'] });
  document.fonts.addEventListener('loadingdone', drawAgain);
  schemes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    sizes.disconnect();
    languages.disconnect();
    document.fonts.removeEventListener('loadingdone', drawAgain);
    schemes.disconnect();
    plot.destroy();
  };
}
