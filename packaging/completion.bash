# Completes both programs from their own --help, so that it never falls behind them.
_shufflescope() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} verbs=() word words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $1 == *-cli && (${#verbs[@]} == 0 || ${verbs[*]} == hadoop) ]] && verbs+=("$word")
    done
    if [[ $previous == --lesson ]]; then
        words=$("$1-cli" lessons | cut -d ' ' -f 1)
    elif [[ $previous == --pages ]]; then
        words='steps stages scenes worksheet'
    elif [[ $current == -* ]]; then
        words=$("$1" "${verbs[@]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
    elif [[ $1 == *-cli ]]; then
        words=$("$1" "${verbs[@]}" --help 2>/dev/null | sed -nE '/^Subcommands/I,$ s/^  ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _shufflescope shufflescope shufflescope-cli
