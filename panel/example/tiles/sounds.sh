#!/bin/sh
# Makes the two sounds again. It needs Debian's sox.
set -eu
cd "$(dirname "$0")"
sox -R -n -r 16000 -b 16 slide.wav synth 0.06 sine 330-440 fade 0.005 0.06 0.05 gain -12
sox -R -n -r 16000 -b 16 join.wav synth 0.18 sine 660 sine 990 remix - fade 0.005 0.18 0.17 gain -6
