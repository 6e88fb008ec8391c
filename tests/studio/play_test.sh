#!/bin/bash
# nonet play, with scripts in the place of browsers.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

puzzle=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
unset BROWSER DISPLAY WAYLAND_DISPLAY

# fake NAME STATUS: a command that notes its name and arguments in the file opened.
fake() {
    printf '#!/bin/sh\necho "%s $*" >>"%s/opened"\nexit %s\n' "$1" "$PWD" "$2" >"$1"
    chmod +x "$1"
    PATH=$PWD:$PATH
}

test_opens_the_studio_and_prints_its_address() {
    fake xdg-open 0
    run 0 nonet play
    said_nothing
    grep -qx 'file:///.*/nonet\.html' out
    same "$(cat opened)" "xdg-open $(cat out)"
}

test_a_puzzle_becomes_a_link() {
    fold -w 9 <<<"$puzzle" >grid.txt
    run 0 nonet play --no-browser grid.txt
    same "$(sed 's/.*#//' out)" "p=$puzzle"
}

test_the_first_of_several_puzzles_is_opened() {
    run 0 nonet play --no-browser "$puzzle" "${puzzle/5/.}"
    same "$(sed 's/.*#//' out)" "p=$puzzle"
    said 'opening the first puzzle'
}

test_the_browsers_in_the_environment_are_tried_in_turn() {
    fake broken 1
    fake working 0
    fake xdg-open 0
    BROWSER='missing:broken:working --new-tab %s' run 0 nonet play "$puzzle"
    same "$(cat opened)" "broken $(cat out)"$'\n'"working --new-tab $(cat out)"
}

test_without_a_browser_the_address_is_still_printed() {
    fake xdg-open 3
    run 0 nonet play
    grep -q nonet.html out
    said 'no browser could be started'
}

test_bad_input_opens_nothing() {
    fake xdg-open 0
    run 2 nonet play "${puzzle:1}"
    said 'found 80'
    [ ! -s out ] && [ ! -e opened ]
}

test_the_address_is_escaped() {
    mkdir 'a #č'
    cp "$NONET_BUILD"/nonet{,.html} 'a #č'
    run 0 'a #č/nonet' play --no-browser
    grep -q '/a%20%23%C4%8D/nonet\.html$' out
}

run_tests
