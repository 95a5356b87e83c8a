"""`completion`: a script for each shell. Each is whole in itself, so Tab starts no process and learns no name."""

from collections.abc import Callable, Iterator
from shlex import quote

from ...domain.model.voice import Voice
from .next_words import ANY, Offer, after_options, after_words

_BASH = """\
_myfolks() {
    local current=${COMP_WORDS[COMP_CWORD]} typed= option= word offers= files=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $option ]]; then
            [[ $word == = ]] || option=
            continue
        fi
        case $word in
            @options@) option=$word ;;
            -*) ;;
            *) typed+="${typed:+ }${word// /_}" ;;
        esac
    done
    [[ $option && $current == = ]] && current=
    case ${option:-$typed} in
@cases@
    esac
    COMPREPLY=()
    if [[ $files && $current != -* ]]; then
        local IFS=$'\\n'
        compopt -o default 2>/dev/null || COMPREPLY=($(compgen -f -- "$current"))
    else
        COMPREPLY=($(compgen -W "$offers" -- "$current"))
    fi
}
complete -F _myfolks myfolks"""

_ZSH = """\
#compdef myfolks
_myfolks() {
    local typed= option= word files=
    local -a offers
    for word in "${(@)words[2,CURRENT-1]}"; do
        if [[ -n $option ]]; then
            option=
            continue
        fi
        case $word in
            @options@) option=$word ;;
            -*) ;;
            *) typed+="${typed:+ }${word// /_}" ;;
        esac
    done
    case ${option:-$typed} in
@cases@
    esac
    if [[ -n $files && $PREFIX != -* ]]; then
        _files
    else
        _describe myfolks offers
    fi
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
    _myfolks "$@"
else
    compdef _myfolks myfolks
fi"""

_FISH = """\
function __myfolks_offers
    set -l typed
    set -l option
    for word in (commandline -opc)[2..]
        if set -q option[1]
            set option
        else if contains -- $word @options@
            set option $word
        else if not string match -q -- '-*' $word
            set -a typed (string replace -a -- ' ' _ $word)
        end
    end
    set -q option[1]; and set typed $option
    switch "$typed"
@cases@
    end
end
complete -c myfolks -e
complete -c myfolks -f -a '(__myfolks_offers)'"""


def script_for(shell: str, voice: Voice) -> str:
    template, between, case = {
        "bash": (_BASH, "|", _bash_case),
        "zsh": (_ZSH, "|", _zsh_case),
        "fish": (_FISH, " ", _fish_case),
    }[shell]
    cases = "\n".join(_cases(case, voice))
    return template.replace("@options@", between.join(after_options())).replace("@cases@", cases)


def _cases(case: Callable[[str, Offer], str], voice: Voice) -> Iterator[str]:
    for option, offer in after_options().items():
        yield case(option, offer)
    for typed, offer in after_words(voice):
        if offer.words or offer.has_files:
            yield case(" ".join(typed), offer)


def _bash_case(typed: str, offer: Offer) -> str:
    return _sh_case(typed, quote(" ".join(offer.words)), offer)


def _zsh_case(typed: str, offer: Offer) -> str:
    described = (f"{word}:{summary}" if summary else word for word, summary in offer.words.items())
    return _sh_case(typed, f"({' '.join(map(quote, described))})", offer)


def _sh_case(typed: str, offers: str, offer: Offer) -> str:
    pattern = ANY.join(part and quote(part) for part in typed.split(ANY)) or "''"
    return f"        {pattern}) offers={offers}{' files=yes' * offer.has_files} ;;"


def _fish_case(typed: str, offer: Offer) -> str:
    pairs = " ".join(quote(text) for pair in offer.words.items() for text in pair)
    steps = [f"printf '%s\\t%s\\n' {pairs}"] * bool(pairs) + [
        "__fish_complete_path (commandline -ct)"
    ] * offer.has_files
    return "\n            ".join([f"        case {quote(typed)}", *steps])
