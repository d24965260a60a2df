# Completion for evolights and evolights-cli. Commands and options come from their --help.
# shellcheck shell=bash

_evolights() {
  local program=("$1") word=$2 previous=$3 choices
  [[ $1 != *-cli ]] || ((COMP_CWORD == 1)) || program+=("${COMP_WORDS[1]}")
  case $previous in
  --palette) choices='paper night even colorblind ember ink log kilim dusk nebula glacier gilt porcelain valuation' ;;
  --stencil) choices='plus diagonal box knight hex rook bishop queen' ;;
  --format) choices='text csv json latex clicks rle npy polynomial' ;;
  --read)
    choices='numbers digits marks sized headed row-labels labelled list latex clicks rle cells life'
    choices+=' polynomial edges counted adjacency matrix dot graph6'
    ;;
  --board) choices='classic 2000 deluxe mini cube xl25-knight merlin' ;;
  --shape) choices='square hexagon' ;;
  --show) choices='cells census rule sheet map matrix points clock hasse' ;;
  --wrap) choices='none x y both' ;;
  --kind) choices='steps power zoom tip play' ;;
  --style) choices='cells tiles quilt relief stars' ;;
  --beside) choices='lights' ;;
  --page) choices='a4 a4-landscape a3 a2 letter legal' ;;
  --state | --goal) choices='all-on all-off' ;;
  *)
    if [[ $word == -* ]]; then
      choices=$("${program[@]}" --help 2>/dev/null | grep -oP '^  (-., )?\K--[a-z-]+')
    elif [[ $1 == *-cli ]] && ((COMP_CWORD == 1)); then
      choices=$("$1" --help | grep -oP '^  \K[a-z]+(?= )')
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}

complete -o default -F _evolights evolights evolights-cli
