#!/usr/bin/env bash
# Works through the two web pages in Chromium. Each NAME.js here is added to its page, and throws if the page is wrong.
# Usage: check.sh LACUNA-CLI. Needs chromium.
set -euo pipefail
cli=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$cli" exercise --self-marking --topics method2 --count 20 -o practice.html --quiet
sed 's|^Gus|</script><b>Gus|' "$here/../../sample_data/class.csv" >class.csv
"$cli" export class.csv -o explorer.html --quiet

options=(--headless --user-data-dir="$work/profile" --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND')
if ((EUID == 0)); then
    options+=(--no-sandbox) # Chromium has none for root.
fi
for page in practice explorer; do
    cat >>"$page.html" <<END
<script>
function expect(id, text) {
  const shown = document.getElementById(id).textContent;
  if (!shown.includes(text)) throw new Error(id + " lacks " + text + ": " + shown);
}
try {
$(cat "$here/$page.js")
  document.title = "passed";
} catch (error) {
  document.title = error;
}
</script>
END
    verdict=$(timeout 120 chromium "${options[@]}" --dump-dom "$page.html" 2>chromium.log | grep -m1 -A3 '<title>' || true)
    if [[ $verdict != *'<title>passed<'* ]]; then
        echo "$page.html: ${verdict:-$(cat chromium.log)}" >&2
        exit 1
    fi
done
echo "The web pages work"
