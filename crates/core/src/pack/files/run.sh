#!/bin/sh
# Runs a command on every case:  sh run.sh java Main
# LIMIT is the seconds that one case may take:  LIMIT=30 sh run.sh java Main
[ $# -gt 0 ] || { echo "Usage: sh run.sh COMMAND...   (for example: sh run.sh java Main)"; exit 2; }
cases="$(dirname "$0")/cases"
[ -f "$cases/01.in" ] || { echo "There are no cases beside this script. Unpack the whole zip file first."; exit 2; }
total=$(find "$cases" -name '*.in' | wc -l | tr -d ' ')
block="@HEADING@"
failed=""
timeouts=0
work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
trap 'kill "$program" "$watchdog" 2>/dev/null; exit 130' INT TERM

words() { head -c 2000 | tr -s '\r\n\t ' ' ' | sed 's/^ //; s/ $//'; }

for input in "$cases"/*.in; do
  number=$(basename "$input" .in)
  printf '\rCase %s of %s ' "$number" "$total" >&2
  rm -f "$work/late"
  # The limit on a file's size ends a program that prints without end.
  (ulimit -f 200000 && exec "$@") <"$input" >"$work/printed" 2>"$work/errors" &
  program=$!
  (sleep "${LIMIT:-10}" && : >"$work/late" && kill -9 "$program") >/dev/null 2>&1 &
  watchdog=$!
  if wait "$program" 2>/dev/null; then
    actual=$(words <"$work/printed")
  elif [ -e "$work/late" ]; then
    actual=timeout
    timeouts=$((timeouts + 1))
  else
    actual=crash
  fi
  kill "$watchdog" 2>/dev/null
  wait "$watchdog" 2>/dev/null
  expected=$(words <"$cases/$number.out")
  block="$block
$number: $actual"
  if [ "$actual" != "$expected" ] && [ -z "$failed" ]; then
    failed=$number
    printf '\nFirst failing input (%s.in):\n' "$number"
    cat "$input"
    printf 'Expected: %s\nPrinted:  %s\n\n' "$expected" "$actual"
    head -c 2000 "$work/errors"
  fi
  [ "$timeouts" -lt 3 ] || { printf '\nStopped: three cases did not end in time.\n'; break; }
done

echo
[ -n "$failed" ] || { echo "Every case passed."; echo; }
printf "Paste this block into Dolligi, under Debug: Output:\n\n%s\n" "$block"
[ -z "$failed" ]
