# Completes subcommands and options from the program's own help, and file names otherwise.
_nearmiss() {
    local word=${COMP_WORDS[COMP_CWORD]} offers=
    if [[ $word == -* ]]; then
        local subcommand=("${COMP_WORDS[@]:1:COMP_CWORD > 1}")
        offers=$("$1" "${subcommand[@]}" --help 2>/dev/null | sed -nE 's/^ {2,10}(-., +)?(--[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        offers=$("$1" --help | sed -nE '/^subcommands/I,$s/^  ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _nearmiss nearmiss
