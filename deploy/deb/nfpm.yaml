# Read by deploy/release, which sets the variables.
name: glowpop
arch: ${ARCH}
version: ${VERSION}
section: games
priority: optional
maintainer: Glowpop maintainers <maintainers@glowpop.invalid>
license: MIT
description: |
  Memory and bubble games for a touchscreen, with no desktop
  Glowpop has Memory Master and Colour Bubbles, with Practice, Journey, puzzles,
  a daily deal, duels and contests. Each player keeps their own scores.
  It draws on a framebuffer or a KMS screen, and needs no libraries. It can also
  be played with a keyboard, a mouse, a gamepad, buttons or a knob.
  To start it at boot: systemctl enable --now glowpop
contents:
  - { src: "${BINARY}", dst: /usr/bin/glowpop, expand: true, file_info: { mode: 0755 } }
  - { src: "${LICENSES}", dst: /usr/share/doc/glowpop/copyright, expand: true, file_info: { mode: 0644 } }
  - { src: deploy/glowpop.service, dst: /lib/systemd/system/glowpop.service, file_info: { mode: 0644 } }
  - { src: deploy/glowpop-generator, dst: /lib/systemd/system-generators/glowpop-generator, file_info: { mode: 0755 } }
  - { src: deploy/glowpop.default, dst: /etc/default/glowpop, type: config|noreplace, file_info: { mode: 0644 } }
scripts:
  postinstall: deploy/deb/postinst
  preremove: deploy/deb/prerm
  postremove: deploy/deb/postrm
