#!/bin/sh
# Runs a command on every case:  sh run.sh java Main.java
[ $# -gt 0 ] || { echo "Usage: sh run.sh COMMAND...   (for example: sh run.sh java Main.java)"; exit 2; }
cases="$(dirname "$0")/cases"
block="@HEADING@"
failed=""

words() { tr -s '\r\n\t ' ' ' | sed 's/^ //; s/ $//'; }

for input in "$cases"/*.in; do
  number=$(basename "$input" .in)
  if printed=$("$@" <"$input" 2>/dev/null); then
    actual=$(printf '%s' "$printed" | words)
  else
    actual=crash
  fi
  expected=$(words <"$cases/$number.out")
  block="$block
$number: $actual"
  if [ "$actual" != "$expected" ] && [ -z "$failed" ]; then
    failed=$number
    printf 'First failing input (%s.in):\n' "$number"
    cat "$input"
    printf 'Expected: %s\nPrinted:  %s\n\n' "$expected" "$actual"
    [ "$actual" != crash ] || "$@" <"$input" >/dev/null
  fi
done

[ -n "$failed" ] || { echo "Every case passed."; echo; }
printf "Paste this block into Dolligi, under Debug: Output:\n\n%s\n" "$block"
[ -z "$failed" ]
