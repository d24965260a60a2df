# shellcheck shell=bash
# What the trials of the packages share. Each runs in a scratch folder, under tests/gui/with-display.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
cd "$work" || exit
export LC_ALL=C.UTF-8

say() { printf '%s\n' "$*" >&2; }

# await COMMAND…, for up to a minute.
await() {
  local tries
  for ((tries = 0; tries < 240; tries++)); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.25
  done
  say "Gave up waiting for: $*"
  import -window root "$root/build/gave-up.png"
  return 1
}

# run_tests_with FOLDER TEST…: has the tests of the usual build try the evolights-cli in that folder.
run_tests_with() {
  EVOLIGHTS_TRIED=$1 meson test -C "$root/build" --no-rebuild --print-errorlogs --timeout-multiplier 3 "${@:2}"
}

has_colour() {
  import -window root -format %c histogram:info: | grep -qi "#$1"
}

# saved_state_has FOLDER TEXT
saved_state_has() { grep -rqx "$2" "$1"; }

# use_the_window STATE-FOLDER FILE-TO-TYPE THAT-FILE: the three main uses, in a window that fills 1280×720
# at the top left. The program's saved state tells what it has done.
use_the_window() {
  local state=$1 x y times
  await has_colour FF6F91
  sleep 2
  xdotool mousemove 207 372 mousedown 1 sleep 0.3 mousemove 180 372 sleep 0.3 mousemove 160 372 sleep 0.3 mouseup 1
  await saved_state_has "$state" 'steps=[12]'
  say "A slider was dragged."

  xdotool key ctrl+e sleep 3 key Return sleep 4 key ctrl+a type --delay 40 "$2"
  xdotool sleep 1 key Return
  await test -s "$3"
  [[ $(identify -format %m "$3") == PNG ]]
  say "A PNG was exported."

  xdotool sleep 2 key alt+4 sleep 2
  while read -r y x times; do
    xdotool mousemove $((BOARD_X + BOARD_CELL * x)) $((BOARD_Y + BOARD_CELL * y)) sleep 0.1 click --repeat "$times" --delay 450 1
  done < <(printf '%s\n' '-2 0 1' '0 -2 1' '0 2 1' '2 0 1' {-1,0,1}' '{-1,0,1}' 2')
  await saved_state_has "$state" 'clicks=-2,-2:0,0,1,0,0/0,2,2,2,0/1,2,2,2,1/0,2,2,2,0/0,0,1,0,0'
  say "The five lights were clicked out."
}
