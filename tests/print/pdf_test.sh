#!/bin/bash
# print's PDF: its text, its fonts, and its failures. pages_test.py checks the grids.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

unique=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79

title_of() {
    pdftotext -raw "$1" - | head -n 1
}

# Makes the named files the only fonts there are.
only_fonts() {
    mkdir fonts
    [ $# = 0 ] || ln -s "$@" fonts
    echo "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD/fonts</cachedir></fontconfig>" >fonts.conf
    export FONTCONFIG_FILE=$PWD/fonts.conf
}

left_alone() {
    same "$(cat a.pdf)" old
    is_empty "$(find . -name '.nonet-*')"
}

test_croatian_and_chinese_titles_in_embedded_fonts_and_no_images() {
    for title in 'Božićni sudoku, ČĆĐŠŽ' '圣诞数独'; do
        LC_ALL=C run 0 nonet print -o a.pdf --solutions --title "$title" "$unique"
        said_nothing
        same "$(title_of a.pdf)" "$title"
        pdfinfo a.pdf | grep -qx "Title: *$title"
        same "$(pdffonts a.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" yes
        is_empty "$(pdfimages -list a.pdf | tail -n +3)"
    done
}

test_title_stays_text() {
    for title in '<b>&amp;</b> %s%n "_"' 'a) /Author (b' "c:\\" '--help'; do
        nonet print -o a.pdf --title "$title" "$unique"
        same "$(title_of a.pdf)" "$title"
        run 0 pdfinfo a.pdf
        said_nothing
        grep ^Title: out | grep -qF -- "$title"
        is_empty "$(sed -n /^Author:/p out)"
    done
    nonet print -o a.pdf --title $'two\nlines' "$unique"
    same "$(title_of a.pdf)" 'two lines'
}

test_missing_font_is_reported() {
    echo old >a.pdf
    only_fonts "$(fc-match -f '%{file}' 'DejaVu Sans')"
    run 2 nonet print -o a.pdf --title 'Č 数独' "$unique"
    said "no installed font has the character '数' (U+6570)"
    left_alone
}

test_no_font_at_all_is_reported() {
    echo old >a.pdf
    only_fonts
    run 2 nonet print -o a.pdf < <(yes "$unique" | head -n 100)
    said fonts-dejavu-core
    left_alone
}

test_failed_write_harms_nothing() {
    echo old >a.pdf
    for puzzles in 1 200; do # the write fails at the very end, or on the way
        yes "$unique" | head -n $puzzles >puzzles.txt
        (ulimit -f 4 && run 2 nonet print -o a.pdf --solutions puzzles.txt)
        said 'File too large'
        left_alone
    done
    run 2 nonet print -o missing/a.pdf "$unique"
    said 'cannot write missing/a.pdf'
}

test_termination_leaves_no_file() {
    echo old >a.pdf
    mkfifo slow
    nonet print -o a.pdf slow &
    exec 3>slow # returns once the command reads, by when it has opened its output
    kill $!
    run 143 wait $!
    left_alone
}

test_same_booklet_is_the_same_file_also_in_a_pipe() {
    nonet print -o a.pdf "$unique"
    nonet print -o - "$unique" | same_bytes - a.pdf
    is_empty "$(pdfinfo a.pdf | sed -n /Date/p)"
}

test_helper_is_found_through_a_link() {
    ln -s "$NONET_BUILD/nonet" sudoku
    PATH=$PWD run 0 sudoku print -o a.pdf "$unique"
    [ -s a.pdf ]
}

run_tests
