#!/bin/bash
# generate, as a user runs it.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

classic=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79

counts_of() {
    tr -d . <"$1" | awk '{ print length }' | sort -u | xargs
}

json_field() {
    sed -E "s/.*\"$1\":\"?([^\",}]*).*/\\1/" out
}

test_threads_and_start_do_not_change_the_puzzles() {
    run 0 nonet generate -n 1100 --seed 7 -j 1 -o one.txt
    run 0 nonet generate -n 1100 --seed 7 -j 3
    cmp one.txt out
    same "$(sort -u out | wc -l)" 1100
    run 0 nonet generate -n 2 --seed 7 --start 600
    same "$(cat out)" "$(sed -n 601,602p one.txt)"
    run 0 nonet check one.txt
}

test_json_reports_a_seed_that_repeats_the_puzzle() {
    run 0 nonet generate --givens 30 --start 5 --format json
    same "$(json_field givens) $(json_field index) $(json_field method)" '30 5 search'
    local puzzle seed
    puzzle=$(json_field puzzle)
    seed=$(json_field seed)
    same "$(json_field solution)" "$(nonet solve "$puzzle")"
    same "$(nonet generate --givens 30 --start 5 --seed "$seed")" "$puzzle"
    run 0 nonet generate --givens 17 --format json
    same "$(json_field method)" pattern
    [ "$(json_field seed)" != "$seed" ]
}

test_search_really_reaches_18_givens() {
    run 0 nonet generate --givens 18 --method search --seed 1 -o found.txt
    same "$(counts_of found.txt)" 18
    run 0 nonet check found.txt
}

test_the_stock_of_17s_is_in_the_public_list() {
    needs_data
    nonet canon "$NONET_DATA/solve/17-clue.txt" | sort -u >known.txt
    same "$(wc -l <known.txt)" 49158
    grep -E '^\.*([1-9]\.*){17}$' "$REPOSITORY/src/generate/stock.txt" | sort >stock.txt
    same "$(comm -12 stock.txt known.txt | wc -l)" "$(wc -l <stock.txt)"
    [ -s stock.txt ]
}

test_impossible_requests_say_why_and_what_would_work() {
    run 2 nonet generate --givens 16
    said 'fewer than 17'
    run 2 nonet generate --givens 0
    said 'the nearest count that works is 17'
    run 2 nonet generate --givens 30 --symmetry rotate90
    said '29 and 32'
    run 2 nonet generate --givens 24 --minimal --method pattern
    said 'no pattern'
    run 2 nonet generate --difficulty 4.1
    said 'no rating'
    [ ! -s out ]
}

test_wrong_usage() {
    local flags
    for flags in '--difficulty hardest' '--difficulty 4.4-4.2' '--difficulty 4.25' \
        '--timeout soon' '--timeout -1' '--patterns x --method search' '-n 0' \
        '-n 2 --start 18446744073709551615'; do
        # shellcheck disable=SC2086
        run 2 nonet generate $flags
        said 'nonet generate --help'
    done
}

test_difficulty_takes_levels_and_ranges() {
    run 0 nonet generate -n 3 --difficulty beginner --seed 1
    same "$(counts_of out)" 36
    same "$(nonet rate out | cut -d ' ' -f 2 | uniq)" beginner
    run 0 nonet generate -n 3 --difficulty 4.2-4.4 --givens 28 --seed 1
    same "$(nonet rate out | grep -c '^4\.[24] ')" 3
    run 0 nonet generate -n 5 --difficulty medium-hard --seed 1
    same "$(nonet rate out | grep -c -e medium -e hard)" 5
}

test_a_rare_request_ends_at_the_timeout() {
    echo kept >old.txt
    run 1 nonet generate -n 3 --givens 40 --minimal --timeout 0.1 --seed 9 -o old.txt
    said 'time ran out'
    said '--seed 9 --start 0'
    same "$(cat old.txt)" kept
}

test_own_patterns() {
    echo "$classic" >own.txt
    run 0 nonet generate -n 5 --patterns own.txt
    same "$(nonet canon out | uniq)" "$(nonet canon "$classic")"
    run 0 nonet generate -n 5 --patterns own.txt --method pattern --givens 33
    same "$(counts_of out)" 33
    said_nothing
    run 0 nonet generate --patterns own.txt --givens 25
    said 'none of the puzzles of --patterns'
    echo "${classic//[1-5]/.}" >>own.txt
    run 2 nonet generate --patterns own.txt
    said 'own.txt:2: a pattern must have exactly one solution'
    run 2 nonet generate --patterns missing.txt
    said missing.txt
}

run_tests
