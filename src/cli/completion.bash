# Tab completion of shufflelab for bash; it does not need the bash-completion package.
# Commands, options, moves and presets are asked of the program, so no list here can go stale.

# Offers the lines of the standard input that begin with $1, each with $2 put before it.
_shufflelab_offer() {
    local line
    while IFS= read -r line; do
        [[ -n $line && $line == "$1"* ]] && COMPREPLY+=("${2-}$line")
    done
    return 0
}

# Makes readline quote what is offered, and end folders in a slash.
_shufflelab_as_files() {
    compopt -o filenames 2>/dev/null
}

_shufflelab_files() {
    _shufflelab_as_files
    _shufflelab_offer '' < <(compgen -f -- "$1")
}

# The names that the command $2 of the program $1 lists.
_shufflelab_names() {
    "$1" "$2" --json 2>/dev/null | sed -n 's/^      "name": "\(.*\)",$/\1/p'
}

# Completes the last move of a word like "riffle,ma", and puts $3 after it.
_shufflelab_moves() {
    local last=${2##*[,\( ]}
    _shufflelab_offer "$last" "${2%"$last"}" < <(_shufflelab_names "$1" moves | sed "s/\$/${3-}/")
}

# Completes the word $2 as a value of the option $3, which the help calls $4.
_shufflelab_value() {
    case $3:$4 in
    *:FILE) _shufflelab_files "$2" ;;
    *:'NAME|FILE')
        if [[ $2 == */* || $2 == [.~]* ]]; then
            _shufflelab_files "$2"
        else
            _shufflelab_as_files
            _shufflelab_offer "$2" < <(_shufflelab_names "$1" presets; compgen -f -X '!*.ini')
        fi
        ;;
    *:SEQUENCE | *:LIST) _shufflelab_moves "$1" "$2" ;;
    *:MOVE=*)
        compopt -o nospace 2>/dev/null
        _shufflelab_moves "$1" "$2" =
        ;;
    *:*'|'*) _shufflelab_offer "$2" <<<"${4//|/$'\n'}" ;;
    --matrix:*) _shufflelab_offer "$2" <<<$'positions\nneighbours\nnames\ngroups' ;;
    --scale:*) _shufflelab_offer "$2" <<<$'frequency\nsignificance' ;;
    esac
}

_shufflelab() {
    local program=${1/#\~/$HOME} word=$2 before=$3 command='' commands help value typed
    COMPREPLY=()
    # Bash splits --goal=hand into three words.
    if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        word='' before=${COMP_WORDS[COMP_CWORD - 1]}
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    commands=$("$program" --help 2>/dev/null | sed -n 's/^  shufflelab \([a-z]*\) \[OPTIONS.*/\1/p')
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$typed"$'\n'* ]] && command=$typed
    done
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)

    # An option's line is "  -n, --cards N   what it does"; the letter and the value may be absent.
    if [[ $before =~ ^--?[a-z-]+$ ]]; then
        value=$(sed -En "s/^  ($before, --[a-z-]+|(-., |    )$before) ([^ ]+).*/\\3/p" <<<"$help")
    fi
    if [[ -n ${value-} ]]; then
        _shufflelab_value "$program" "$word" "$before" "$value"
    elif [[ $word == -* ]]; then
        _shufflelab_offer "$word" < <(sed -En 's/^  (-., |    )(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ -z $command ]]; then
        _shufflelab_offer "$word" <<<"$commands"
        [[ -z $word ]] || _shufflelab_moves "$program" "$word"
    else
        case ${help%%$'\n'*} in
        *SEQUENCE*) _shufflelab_moves "$program" "$word" ;;
        *FILE*) _shufflelab_files "$word" ;;
        esac
    fi
    return 0
}

complete -F _shufflelab shufflelab
