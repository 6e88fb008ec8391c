import { useState } from 'preact/hooks';
import type { Remark } from '../../engine/types';
import { countDigits } from '../../store/game';
import { describe, findings, takePuzzle } from '../../store/opening';
import { words } from '../../store/settings';
import { Button, Field } from '../controls';
import { Thumbnail } from '../Thumbnail';

const PER_PAGE = 12;
const MOST_REMARKS = 5;

/** Errors come first, so that no record is dropped unmentioned. */
function Remarks({ remarks }: { remarks: Remark[] }) {
  const t = words.value;
  const sorted = [...remarks].sort((a, b) => Number(b.isError) - Number(a.isError));
  return (
    <ul class="remarks">
      {sorted.slice(0, MOST_REMARKS).map((remark, index) => (
        <li key={index}>{describe(remark)(t)}</li>
      ))}
      {sorted.length > MOST_REMARKS && (
        <li>{t.picker.moreRemarks(sorted.length - MOST_REMARKS)}</li>
      )}
    </ul>
  );
}

interface PagerProps {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

function Pager({ page, pages, onTurn }: PagerProps) {
  const t = words.value.picker;
  const turnTo = (wanted: number): void => {
    if (Number.isInteger(wanted) && wanted >= 1 && wanted <= pages) onTurn(wanted);
  };
  return (
    <div class="pager">
      <Button
        kind="bare"
        icon="previous"
        label={t.previous}
        idle={page === 1}
        onPress={() => turnTo(page - 1)}
      />
      <Field label={t.page}>
        {(id) => (
          <input
            id={id}
            type="number"
            min={1}
            max={pages}
            value={page}
            onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
          />
        )}
      </Field>
      <span>{t.ofPages(pages)}</span>
      <Button
        kind="bare"
        icon="next"
        label={t.next}
        idle={page === pages}
        onPress={() => turnTo(page + 1)}
      />
    </div>
  );
}

export function Picker() {
  const t = words.value;
  const { puzzles, remarks } = findings.value;
  const [page, setPage] = useState(1);
  const pages = Math.ceil(puzzles.length / PER_PAGE);
  const first = (page - 1) * PER_PAGE;
  return (
    <>
      {remarks.length > 0 && <Remarks remarks={remarks} />}
      {pages > 1 && <Pager page={page} pages={pages} onTurn={setPage} />}
      <div class="thumbnails">
        {puzzles.slice(first, first + PER_PAGE).map(({ digits }, index) => (
          <Thumbnail
            key={first + index}
            givens={digits}
            title={t.picker.puzzle(first + index + 1)}
            detail={t.board.givens(countDigits(digits))}
            onPress={() => takePuzzle(digits)}
          />
        ))}
      </div>
    </>
  );
}
