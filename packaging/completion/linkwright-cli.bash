# shellcheck shell=bash
_linkwright_cli() {
    mapfile -t COMPREPLY < <(linkwright-cli --complete "${COMP_WORDS[@]:1:COMP_CWORD}")
}
complete -o default -F _linkwright_cli linkwright-cli
