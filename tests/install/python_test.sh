#!/bin/bash
# The ctypes example, against the shared library.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

unique=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solved=534678912672195348198342567859761423426853791713924856961537284287419635345286179

example() {
    LD_LIBRARY_PATH=$NONET_BUILD python3 -B "$REPOSITORY/examples/solve_batch.py" "$@"
}

test_gives_each_verdict_in_order() {
    printf '%s\n' '# a comment' "$unique" "55${unique:2}" '' "${unique//[1-9]/.}" \
        "${unique//./0} a remark" >puzzles.txt
    run 0 example puzzles.txt
    printed "$solved" none multiple "$solved"
}

test_agrees_with_the_command_on_a_full_batch() {
    nonet shuffle -n 300 --seed 1 "$unique" >puzzles.txt
    run 0 example <puzzles.txt
    nonet solve puzzles.txt | cmp - out
}

test_rejects_what_is_no_puzzle() {
    for bad in "${unique:1}" "x${unique:1}" "Č${unique:1}"; do
        run 1 example <<<"$bad"
        said '81 digits or dots'
    done
}

run_tests
