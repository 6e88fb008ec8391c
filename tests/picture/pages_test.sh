#!/bin/bash
# Pictures that the test renders from Nonet's own printed pages, and pictures that cannot be read.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

PUZZLE=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79

# render FORMAT PRINT-ARGUMENT...: leaves the first page in page.png or page.jpg.
render() {
    nonet print -o page.pdf --no-levels "${@:2}"
    pdftoppm "-$1" -r 80 -singlefile page.pdf page
}

test_a_page_of_six_is_read_in_order() {
    nonet generate -n 6 --seed 1 >puzzles
    render png --per-page 6 puzzles
    run 0 nonet convert page.png
    same_bytes out puzzles
    said_nothing
}

test_a_jpeg_is_read_from_a_pipe() {
    render jpeg "$PUZZLE"
    run 0 nonet solve < <(cat page.jpg)
    printed "$(nonet solve "$PUZZLE")"
    said_nothing
}

test_an_improper_puzzle_gets_a_warning_and_no_invented_digit() {
    local loose=${PUZZLE:0:45}....................................
    render png "$loose"
    run 0 nonet convert page.png
    printed "$loose"
    said 'several solutions'
}

test_other_sizes_are_not_read() {
    for size in 6 12; do
        render png "$(nonet generate --size "$size" --seed 1)"
        run 2 nonet convert page.png
        said 'no puzzle found'
    done
}

test_a_damaged_file_is_named() {
    render png "$PUZZLE"
    render jpeg "$PUZZLE"
    head -c 3000 page.png >cut.png
    head -c 3000 page.jpg >cut.jpg
    run 2 nonet convert cut.png cut.jpg "$PUZZLE"
    printed "$PUZZLE"
    said 'cut.png: the PNG file is damaged'
    said 'cut.jpg: the JPEG file is damaged'
}

test_too_many_pixels_are_refused_from_the_header() {
    printf '\xff\xd8\xff\xc0\0\x0b\x08\x4e\x20\x4e\x20\x01\x01\x11\0' >huge.jpg
    printf '\xff\xda\0\x08\x01\x01\0\0\x3f\0' >>huge.jpg
    run 2 nonet solve huge.jpg
    said 'more than 250 megapixels'
}

run_tests
