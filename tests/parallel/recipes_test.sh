#!/bin/bash
# Runs the recipes as docs/many-machines.md gives them, on two local workers.
# shellcheck source=tests/support/harness.sh
. "$(dirname "$0")/../support/harness.sh"

unset PARALLEL
export hosts=: total=110 piece=10 block=800 PARALLEL_HOME=. PARALLEL_SHELL=/bin/sh

# recipe HEADING [SED_SCRIPT] runs the code under that heading.
recipe() {
    local code
    code=$(sed -n "/^## $1\$/,/^\`\`\`\$/p" "$REPOSITORY/docs/many-machines.md" |
        sed -e '1,/^```sh$/d' -e '$d' -e 's/--jobs 1/--jobs 2/' -e "${2:-}")
    sh -c "${code:?there is no such recipe}"
}

single_run() {
    nonet generate --seed 7 --givens 30 -n $total
}

# Puts a nonet on the PATH that records the pieces it starts. At the first attempt on piece 3, it
# is killed, along with the process that the argument names.
sabotage_third_piece() {
    mkdir bin
    cat >bin/nonet <<END
#!/bin/sh
echo "\$PARALLEL_SEQ" >>started
if [ "\$PARALLEL_SEQ" = 3 ] && mkdir sabotaged 2>/dev/null; then
    kill -KILL ${1:-} \$\$
fi
exec "$NONET_BUILD/nonet" "\$@"
END
    chmod +x bin/nonet
    PATH=$PWD/bin:$PATH
}

test_generating_equals_a_single_run() {
    run 0 recipe Generate
    single_run | same_bytes - puzzles.txt
}

test_rating_equals_a_single_run_even_if_a_puzzle_is_ambiguous() {
    single_run | sed '50y/12/../' >puzzles.txt
    run 0 recipe Rate
    run 1 nonet rate puzzles.txt
    same_bytes out ratings.txt
    [ -e ratings-10.part ]
}

test_keep_order_equals_a_single_run() {
    single_run >puzzles.txt
    run 0 recipe 'Without resuming'
    nonet solve puzzles.txt | same_bytes - solutions.txt
}

# resumes HEADING RESULT: a killed worker stops the joining, and only its piece is done again.
resumes() {
    sabotage_third_piece
    run 1 recipe "$1"
    [ ! -e "$2" ]
    rm started
    run 0 recipe "$1"
    same "$(cat started)" 3
    same_bytes expected "$2"
}

test_generating_resumes_after_a_worker_is_killed() {
    single_run >expected
    resumes Generate puzzles.txt
}

test_rating_resumes_after_a_worker_is_killed() {
    single_run | tee puzzles.txt | nonet rate >expected
    resumes Rate ratings.txt
}

test_plain_resume_is_enough_after_parallel_is_killed() {
    local one_worker='s/--resume-failed/--resume/; s/--jobs 2/--jobs 1/'
    single_run >expected
    # shellcheck disable=SC2016 # the worker expands it
    sabotage_third_piece '$PARALLEL_PID'
    run 137 recipe Generate "$one_worker"
    rm started
    run 0 recipe Generate "$one_worker"
    same "$(xargs <started)" '3 4 5 6 7 8 9 10 11'
    same_bytes expected puzzles.txt
}

run_tests
