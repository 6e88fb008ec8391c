#!/bin/bash
# Keeping the input beside the results, summing results up, and CSV for spreadsheets.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

unique=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solved=534678912672195348198342567859761423426853791713924856961537284287419635345286179
several=..................${unique:18}
none=55${unique:2}
tab=$'\t'

test_a_line_is_kept_before_its_result() {
    printf '%s\n' "$unique # Monday" "${unique:1}" "${none//./0}" >in.txt
    run 2 nonet check --with-input in.txt
    printed "$unique # Monday${tab}unique" "${unique:1}${tab}invalid" "${none//./0}${tab}none"
    run 0 nonet solve --with-input --all "$unique"
    printed "$unique$tab$solved" ''
}

test_a_puzzle_stands_in_for_a_record_of_several_lines() {
    fold -w 9 <<<"$unique" >in.txt
    run 0 nonet solve --with-input in.txt
    printed "$unique$tab$solved"
}

test_other_columns_are_kept_as_text() {
    printf '%s\n' 'id;puzzle;status;note' "-7;$unique;old;=1+1" "8;$several;new;\"a, \"\"b\"\"\"" >in.csv
    run 1 nonet check --with-input --format csv in.csv
    printed 'puzzle,status,id,input_status,note' "$unique,unique,-7,old,'=1+1" \
        "$several,multiple,8,new,\"a, \"\"b\"\"\""
}

test_other_members_are_kept() {
    echo "{\"id\": 7, \"tags\": [\"a\"], \"puzzle\": \"$unique\", \"by\": \"x\\\"y\"}" >in.json
    run 0 nonet check --with-input --format json in.json
    printed "{\"puzzle\":\"$unique\",\"status\":\"unique\",\"id\":7,\"tags\":[\"a\"],\"by\":\"x\\\"y\"}"
}

test_summaries_count_every_record_on_any_number_of_threads() {
    for _ in {1..700}; do printf '%s\n' "$unique" "$unique" "$several" "$none"; done >in.txt
    echo "${unique:1}" >>in.txt
    local statuses='"status":{"unique":1400,"multiple":700,"none":700,"invalid":1}'
    for threads in 1 3; do
        run 2 nonet check --summary --format json -j $threads in.txt
        printed "{\"puzzles\":2801,$statuses}"
        run 2 nonet rate --summary --format json -j $threads in.txt
        printed "{\"puzzles\":2801,$statuses,\"level\":{\"beginner\":1400},\"rating\":{\"1.2\":1400}}"
    done
    run 0 nonet count --summary --limit 10 --format csv "$unique" "${unique//[1-9]/.}"
    printed group,name,count total,puzzles,2 total,solutions,11 total,limit_reached,1 \
        status,unique,1 status,multiple,1 count,1,1 'count,10 to 99,1'
    run 0 nonet check --summary "$unique"
    grep -qE '^  unique +1 100.0% #+$' out
}

test_spaced_csv_has_no_long_number_and_reads_back() {
    run 0 nonet solve --spaced --format csv "$unique" -o sheet.csv
    same "$(tail -1 sheet.csv | cut -d, -f3)" "$(fold -w 9 <<<"$solved" | xargs)"
    run 0 nonet convert sheet.csv
    printed "$unique"
}

run_tests
