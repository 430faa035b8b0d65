#!/usr/bin/env bash
# Compiles the LaTeX that Lacuna writes: every method, every measure, awkward names and worksheets.
# It fails on an error, a lost character, or a line that runs into the margin.
# Usage: check.sh LACUNA-CLI [VARIANTS]. Needs texlive-latex-base.
set -euo pipefail
cli=$(realpath "$1")
variants=${2:-2}
here=$(dirname "$(realpath "$0")")
names=("$here/awkward-names.csv" --missing none) # Its -1 is a rating.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Long sums: 40 users by 30 items, with a third of the cells missing.
awk 'BEGIN { print "user,item,rating"
    for (u = 1; u <= 40; ++u) for (i = 1; i <= 30; ++i)
        if ((u * u + 7 * i + u * i) % 3) print u "," i "," 1 + (u * u * i + 3 * i * i + u) % 17 / 4 }' >large.csv

choices() {
    "$cli" predict --help | sed -n "/^  --$1 /,/^  -/s/^        \([a-z0-9-]\+\) .*/\1/p" | grep .
}
methods=$(choices method)
measures=$(choices similarity)

workings() {
    "$cli" predict "${names[@]}" --user 李小龙 --item "Иван Васильевич меняет профессию" --latex --quiet "$@"
    "$cli" predict large.csv --user 2 --item 3 --latex --quiet "$@"
}

{
    printf '%s\n' '\documentclass[a4paper]{article}\usepackage{amsmath}\usepackage[margin=22mm]{geometry}' \
        '\begin{document}'
    for method in $methods; do
        workings --method "$method"
    done
    workings --method factorisation --solver bayes
    for measure in $measures; do
        workings --similarity "$measure" --centre baseline --decimals 4
        workings --similarity "$measure" --centre mean --method item-based --round-as-it-goes
        "$cli" similarity "${names[@]}" --user 李小龙 --with "हिन्दी नाम" --similarity "$measure" --latex --quiet
    done
    printf '%s\n' '\end{document}'
} >workings.tex
"$cli" exercise --count "$variants" -o fresh.tex --quiet
"$cli" exercise "${names[@]}" --count "$variants" -o names.tex --quiet
"$cli" exercise large.csv --count "$variants" -o large.tex --quiet

for file in *.tex; do
    pdflatex -interaction=batchmode -halt-on-error -no-mktex=pk "$file" >/dev/null || failed=yes
    if grep -a -A4 -E '^!|^Missing character|^Overfull \\hbox \([0-9]{2,}' "${file%.tex}.log" || [[ -v failed ]]; then
        echo "$file does not compile cleanly" >&2
        exit 1
    fi
done
echo "The LaTeX compiles"
