# shellcheck shell=bash
# What the trials of the packages share. Each runs in a scratch folder, under tests/gui/with-display.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
cd "$work" || exit
export LC_ALL=C.UTF-8
accent='#3584e4' # of libadwaita's sliders and suggested buttons

say() { printf '%s\n' "$*" >&2; }

# await COMMAND…, for up to a hundred tries.
await() {
  local tries
  for ((tries = 0; tries < 100; tries++)); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.25
  done
  say "Gave up waiting for: $*"
  import -window root "$root/build/gave-up.png"
  return 1
}

# run_tests_with FOLDER TEST…: has the tests of the usual build try the evolights-cli in that folder.
run_tests_with() {
  EVOLIGHTS_TRIED=$1 meson test -C "$root/build" --no-rebuild --print-errorlogs --timeout-multiplier 3 --suite cli "${@:2}"
}

# find_colour COLOUR AREA: sets left, top, width and height to the box round that colour on the screen.
find_colour() {
  local area_left area_top
  IFS=x+ read -r _ _ area_left area_top <<<"$2"
  IFS=x+ read -r width height left top < <(import -window root -crop "$2" +repage png:- |
    convert - -fill '#000001' +opaque "$1" -format '%@\n' info: 2>/dev/null)
  left=$((left + area_left)) top=$((top + area_top))
  ((width > 0))
}

# The colour of a value in the program's own pictures.
colour_of() {
  "$root/build/evolights-cli" export -p 3 --power 0 --seed "$1" --scale 1 -o - | convert - -format '%[pixel:p{0,0}]' info:
}

# saved_state_has FOLDER LINE
saved_state_has() { grep -rqx "$2" "$1"; }

board_has_step_1() {
  local cli=$root/build/evolights-cli
  cmp <("$cli" grid --scene "$(grep -rlx kind=board "$1" | head -1)") <("$cli" grid -p 3 -n 1)
}

drag_the_step() {
  await find_colour "$accent" 360x640+0+60 # the sliders, of which Step is the last
  find_colour "$accent" "360x2+0+$((top + height - 3))"
  xdotool mousemove $((left + width + 6)) $top mousedown 1 sleep 0.3 mousemove_relative -- -15 0 sleep 0.3 \
    mousemove_relative -- -20 0 sleep 0.3 mouseup 1
}

# Step 1 has rings of 1 two cells from its middle, and rings of 2 next to it.
click_the_rings() {
  local board=880x800+400+90 inner cell x y times
  await find_colour "$(colour_of 2)" $board
  inner=$width
  find_colour "$(colour_of 1)" $board
  cell=$(((width - inner) / 2))
  while read -r x y times; do
    xdotool mousemove $((left + width / 2 + cell * x)) $((top + height / 2 + cell * y)) sleep 0.2 \
      click --repeat "$times" --delay 450 1
  done < <(printf '%s\n' {-2,2}' 0 1' '0 '{-2,2}' 1' {-1,0,1}' '{-1,0,1}' 2')
}

# use_the_window TITLE STATE-FOLDER NAME-TO-TYPE THAT-FILE: the three main uses, in the X window that
# has that title or class. The program's saved state tells what it has done.
use_the_window() {
  local window
  window=$(timeout 40 xdotool search --sync --onlyvisible --name --class "$1" | tail -1)
  await find_colour "$accent" 2600x1800+0+0
  xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowactivate "$window" sleep 3
  drag_the_step
  await saved_state_has "$2" 'steps=[12]'
  say "A slider was dragged."

  xdotool mousemove 1060 38 click 1 sleep 4
  find_colour "$accent" 2600x1800+0+0 # the dialog's Save is lowest
  find_colour "$accent" "2600x2+0+$((top + height - 4))"
  xdotool mousemove $((left + width / 2)) $((top - 10)) click 1 sleep 5 key Home shift+End type --delay 80 "$3"
  xdotool sleep 1 key Return
  await test -s "$4"
  [[ $(identify -format %m "$4") == PNG ]]
  say "A PNG was exported."

  xdotool sleep 2 mousemove 660 38 click 1 sleep 4
  click_the_rings
  await board_has_step_1 "$2"
  import -window root -crop 1290x760+0+0 "$root/build/tried.png"
  say "The five lights were clicked out."
}
