#!/bin/bash
# shuffle and canon, as a user runs them.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

test_canon_removes_disguised_duplicates() {
    nonet examples >examples.txt
    run 0 nonet shuffle -n 50 examples.txt
    same "$(sort -u out | wc -l)" 200
    same "$(nonet canon out | uniq)" "$(nonet canon examples.txt)"
}

test_a_seed_repeats_on_any_number_of_threads() {
    nonet examples | nonet shuffle -n 700 >many.txt
    run 0 nonet shuffle -n 2 --seed 3 -j 1 many.txt -o one.txt
    run 0 nonet shuffle -n 2 --seed 3 -j 3 many.txt
    same_bytes one.txt out
}

test_an_invalid_record_keeps_its_place() {
    nonet examples | sed '2s/.$//' >broken.txt
    for command in shuffle canon; do
        run 2 nonet "$command" broken.txt
        same "$(grep -n invalid out)" 2:invalid
        same "$(wc -l <out)" 4
    done
}

run_tests
