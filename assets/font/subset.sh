#!/bin/sh
# Cuts glowpop.otf from Noto Sans CJK SC Medium: Latin-1, Latin Extended-A, some punctuation, and every
# character of the strings, the city names and the pinyin table. Needs Debian's fonts-noto-cjk-extra,
# fonts-noto-extra, python3-fonttools and python3-cffsubr.
set -eu
cd "$(dirname "$0")"
# The punctuation is: dashes, quotes, the ellipsis, arrows, the minus, stars, the Chinese marks, currencies and degrees.
punctuation=2013-2014,2018-2019,201c-201d,2026,2190-2193,2212,2605-2606,3000-3002,3008-3011,ff01,ff08-ff09,ff0c,ff1a-ff1b,ff1f,ff5e,20ac,ffe5,2103,2109
/usr/bin/python3 -m fontTools.subset /usr/share/fonts/opentype/noto/NotoSansCJK-Medium.ttc \
	--font-number=2 --unicodes="20-7e,a0-17f,$punctuation" \
	--text="$(cat ../strings/*.tsv ../board.tsv ../../internal/pinyin/table.txt; find ../../internal/games -name strings.tsv -exec cat {} +)" \
	--layout-features= --no-hinting --desubroutinize --name-IDs='*' --notdef-outline \
	--drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx,DSIG --output-file=glowpop.otf
/usr/bin/python3 borrow.py glowpop.otf /usr/share/fonts/truetype/noto/NotoSans-Medium.ttf
/usr/bin/python3 simplify.py glowpop.otf "$(cat ../strings/*.tsv ../board.tsv)"
