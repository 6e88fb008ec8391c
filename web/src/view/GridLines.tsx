const lines = (places: number[]): string => places.map((at) => `M${at} 0v9M0 ${at}h9`).join('');

/** Drawn over the cells, so that every line is equally thick at any size, and on paper. */
export function GridLines() {
  return (
    <svg class="lines" viewBox="0 0 9 9" aria-hidden="true">
      <path class="thin" d={lines([1, 2, 4, 5, 7, 8])} />
      <path class="thick" d={lines([3, 6])} />
    </svg>
  );
}
