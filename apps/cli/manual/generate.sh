#!/bin/bash
# Fills a template with the commands and options that the program itself reports, so that the man
# page and the completions cannot differ from it. A line @NAME@ becomes the output of write_NAME.
# Usage: generate.sh PROGRAM TEMPLATE OUTPUT
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true # the bash 3 of macOS lacks it
unset NONET_KERNEL

program=$1

# each_command FUNCTION calls FUNCTION NAME SUMMARY.
each_command() {
    local name summary
    "$program" --help | sed -n '/^Commands:/,/^$/s/^  //p' | while read -r name summary; do
        "$1" "$name" "$summary"
    done
}

# each_option COMMAND FUNCTION calls FUNCTION with these five variables set.
each_option() {
    local option letter value choices help
    "$program" "$1" --list-options | while IFS='|' read -r option letter value choices help; do
        "$2"
    done
}

takes_input() {
    [[ $("$program" "$1" --help) == *'[INPUT...]'* ]]
}

# The man page

roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
}

man_option() {
    echo .TP
    [ -z "$letter" ] || printf '\\fB\\-%s\\fR, ' "$letter"
    printf '\\fB%s\\fR' "$(roff <<<"--$option")"
    [ -z "$value" ] || printf ' \\fI%s\\fR' "$value"
    echo
    roff <<<"$help"
}

man_command() {
    local text
    text=$("$program" "$1" --help | roff)
    sed -n '1s/^Usage: /.SS /p' <<<"$text"
    sed -E -e '1,2d' -e '/^(An INPUT is|Options:)/,$d' -e 's/^$/.PP/' <<<"$text" | sed '$d'
    each_option "$1" man_option
    printf '%s\n' .TP Examples: .EX
    sed -e '1,/^Examples:/d' -e 's/^  //' <<<"$text"
    echo .EE
}

write_man_title() {
    echo ".TH NONET 1 \"\" \"$("$program" --version | cut -d ' ' -f 1,2)\" \"User Commands\""
}

write_man_commands() {
    each_command man_command
}

# bash

bash_command_name() {
    echo "    echo $1"
}

bash_option() {
    local words=$choices
    [ "$value" != FILE ] || words=FILE
    echo "        echo '--$option ${letter:+-}${letter:---$option} ${value:+= $words}'"
}

bash_command() {
    echo "    $1)"
    each_option "$1" bash_option
    echo '        ;;'
}

write_bash_commands() {
    each_command bash_command_name
}

write_bash_options() {
    each_command bash_command
}

# zsh

zsh_quoted() {
    sed -e 's/[][\\:]/\\&/g' -e "s/'/'\\\\''/g" <<<"$1"
}

zsh_command_name() {
    echo "    '$1:$(zsh_quoted "$2")'"
}

zsh_option() {
    local names="--$option${value:+=}" action=' '
    [ -z "$letter" ] || names="'(-$letter --$option)'{-$letter${value:++},$names}"
    [ -z "$choices" ] || action="($choices)"
    [ "$value" != FILE ] || action=_files
    echo "        $names'[$(zsh_quoted "$help")]${value:+:$value:$action}'"
}

zsh_command() {
    echo "$1)"
    echo '    options_of_command=('
    each_option "$1" zsh_option
    ! takes_input "$1" || echo "        '*:input:_files'"
    echo '    ) ;;'
}

write_zsh_commands() {
    each_command zsh_command_name
}

write_zsh_options() {
    each_command zsh_command
}

placeholder='^@([a-z_]+)@$'
while IFS= read -r line; do
    if [[ $line =~ $placeholder ]]; then
        "write_${BASH_REMATCH[1]}"
    else
        printf '%s\n' "$line"
    fi
done <"$2" >"$3.part"
mv "$3.part" "$3"
