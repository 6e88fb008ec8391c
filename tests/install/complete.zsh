# Types a line and a tab into a real zsh, and prints what it shows.
# Usage: zsh complete.zsh FOLDER_WITH_COMPLETION LINE
zmodload zsh/zpty
zpty shell TERM=dumb zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -C -d ${(q)1}/dump; bindkey -e"

# A tab that is typed before the line editor starts would be taken literally.
zpty -w shell 'ready() { print READY$((1 + 1)) }; zle -N zle-line-init ready'
zpty -r shell ignored '*READY2*'

zpty -w shell "$2"$'\t\C-u'
zpty -r shell screen '*READY2*'
zpty -d shell
print -r -- "$screen"
