#!/bin/bash
# Where results go, and what happens when they cannot get there.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

unique=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solved=534678912672195348198342567859761423426853791713924856961537284287419635345286179
empty=${unique//[1-9]/.}

# Runs a shell command with a terminal for its output and its messages.
on_terminal() {
    script -qec "$1" /dev/null | tr -d '\r' >out
}

test_output_file_is_replaced_keeping_its_mode_and_links() {
    echo old >real.txt
    chmod 640 real.txt
    ln -s real.txt link.txt
    run 0 nonet solve "$unique" -o link.txt
    same "$(cat real.txt) $(stat -c %a real.txt) $(readlink link.txt)" "$solved 640 real.txt"
}

test_link_to_a_new_file_is_followed() {
    mkdir folder
    ln -s new.txt folder/link.txt
    run 0 nonet solve "$unique" -o folder/link.txt
    same "$(cat folder/new.txt) $(readlink folder/link.txt)" "$solved new.txt"
}

test_a_file_can_be_both_input_and_output() {
    echo "$unique" >both.txt
    run 0 nonet solve both.txt -o both.txt
    same "$(cat both.txt)" "$solved"
}

test_good_records_are_kept_beside_invalid_ones_and_missing_files() {
    printf '%s\n' "$unique" "${unique:1}" >in.txt
    run 2 nonet solve missing.txt in.txt -o kept.txt
    said missing.txt
    same "$(cat kept.txt)" "$solved"$'\n'invalid
}

test_a_run_with_no_results_spares_the_old_file() {
    echo old >file.txt
    run 2 nonet solve missing.txt -o file.txt
    run 2 nonet solve "${unique:1}" -o file.txt
    run 2 nonet convert --format csv "${unique:1}" -o file.txt
    same "$(cat file.txt)" old
}

test_a_run_that_runs_out_of_memory_spares_the_old_file() {
    (ulimit -v 300000 && nonet --version) >/dev/null 2>&1 || skip 'a sanitizer needs the memory'
    nonet generate -n 3000 --seed 1 -o in.txt
    nonet rate in.txt -o whole.txt
    echo old >file.txt
    if (ulimit -v 300000 && nonet rate -j 128 in.txt -o file.txt) 2>err; then
        same_bytes file.txt whole.txt
    else
        said 'out of memory'
        same "$(cat file.txt)" old
    fi
}

test_a_named_descriptor_is_written_as_it_was_opened() {
    echo old | tee errors.txt >third.txt
    nonet solve "$unique" -o /dev/stderr 2>>errors.txt
    nonet solve "$unique" -o /dev/fd/3 3>>third.txt
    same "$(cat errors.txt third.txt)" "$(printf '%s\n' old "$solved" old "$solved")"
}

test_output_file_keeps_its_other_names() {
    yes old | head -100 >file.txt
    ln file.txt other.txt
    run 0 nonet solve "$unique" -o file.txt
    same "$(cat other.txt) $(echo .nonet*)" "$solved .nonet*"
}

test_output_file_keeps_its_owner() {
    echo old >file.txt
    chown 12:34 file.txt 2>/dev/null || skip 'only root can give a file away'
    run 0 nonet solve "$unique" -o file.txt
    same "$(cat file.txt) $(stat -c %u:%g file.txt)" "$solved 12:34"
}

test_failed_write_spares_the_old_file_and_leaves_no_other() {
    mkdir folder
    echo old >folder/file.txt
    yes "$unique" | head -1000 >in.txt
    run 2 bash -c 'ulimit -f 8 && exec nonet solve in.txt -o folder/file.txt'
    said 'cannot write folder/file.txt'
    same "$(ls -A folder) $(cat folder/file.txt)" 'file.txt old'
    run 2 nonet solve in.txt -o nowhere/file.txt
    said 'cannot write nowhere/file.txt'
}

test_full_disk_ends_even_endless_work() {
    run 2 bash -c "yes $unique | nonet solve >/dev/full"
    said 'No space left'
    run 2 bash -c 'nonet --help >/dev/full'
}

test_closed_descriptors_do_not_capture_files() {
    echo "$unique" >in.txt
    run 2 bash -c 'nonet solve in.txt >&-'
    said 'cannot write standard output'
    run 0 bash -c "nonet solve $empty -o file.txt <&- >&- 2>&-"
    same "$(wc -l <file.txt)" 1
}

test_closed_pipe_ends_quietly() {
    run 0 bash -c "trap '' PIPE; nonet solve --all --limit 1000000000000 $empty | head -1"
    said_nothing
}

test_signal_spares_the_old_file_and_leaves_no_other() {
    mkdir folder
    echo old >folder/file.txt
    ulimit -c 0
    for signal in INT QUIT; do
        run 124 timeout -s $signal 0.3 nonet count --limit 1000000000000 "$empty" -o folder/file.txt
        is_empty "$(grep -v 'dumped core' err || true)"
        same "$(ls -A folder) $(cat folder/file.txt)" 'file.txt old'
    done
}

test_a_quick_count_does_not_wait_for_a_slow_one() {
    printf '%s\n' "$unique" "$empty" >in.txt
    coproc timeout 20 nonet count --limit 1000000000000 in.txt
    read -r -t 15 answer <&"${COPROC[0]}"
    kill "$COPROC_PID"
    same "$answer" 1
}

test_answers_come_before_the_input_ends() {
    coproc nonet solve -j 3
    for _ in 1 2 3; do
        echo "$unique" >&"${COPROC[1]}"
        read -r -t 20 answer <&"${COPROC[0]}"
        same "$answer" "$solved"
    done
}

test_terminal_gets_a_grid_for_one_puzzle_and_lines_for_more() {
    on_terminal "echo $unique | env -u NO_COLOR nonet solve"
    grep -qF $'| \e[1m5\e[0m \e[1m3\e[0m 4 |' out
    on_terminal "NO_COLOR=1 nonet solve $unique"
    grep -qxF '| 5 3 4 | 6 7 8 | 9 1 2 |' out
    on_terminal "nonet solve $unique $unique"
    printed "$solved" "$solved"
}

run_tests
