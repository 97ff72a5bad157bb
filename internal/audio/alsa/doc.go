// Package alsa plays samples on Linux's sound cards, and sets their mixers, through the kernel's
// own interface. It uses nothing that Linux 3.4 lacks.
package alsa
