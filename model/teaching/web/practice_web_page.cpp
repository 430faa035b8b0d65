#include "model/teaching/web/practice_web_page.h"

#include "model/core/error.h"
#include "model/rendering/html.h"
#include "model/teaching/exercises/attempt.h"
#include "model/teaching/web/web_page.h"

#include <QJsonArray>

namespace lacuna {
namespace {

constexpr auto practiceBody = R"html(<p>A dash is a missing rating. Give your answers to two decimals.</p>
<h2 id="title"></h2>
<div id="statement"></div>
<div id="done"></div>
<p id="feedback" role="status"></p>
<form id="form">
<label id="prompt" class="prompt" for="typed"></label>
<div id="names" role="group" aria-labelledby="prompt"></div>
<div class="controls">
<input id="typed" type="text" autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="300"/>
<button type="submit">Check</button>
<button id="hint" type="button">Hint</button>
<button id="reveal" type="button">Show me</button>
</div>
<div id="hinted" aria-live="polite"></div>
</form>
<div class="controls"><button id="back" type="button">Previous question</button><button id="next" type="button">Next question</button></div>
<div id="solution"></div>)html";

constexpr auto practiceScript = R"js(
let number = 0, done = 0, wrongTries = 0;
const question = () => data.questions[number];
const part = () => question().parts[done];

// Only digits and signs reach the browser's own arithmetic.
function typedValue() {
  const sum = byId("typed").value.toLowerCase().split(/[=≈]/).pop().trim()
    .replace(/,/g, ".").replace(/[−–]/g, "-").replace(/[×x]/g, "*").replace(/÷/g, "/").replace(/²/g, "^2")
    .replace(/sqrt/g, "√").replace(/^(-?)(\d+) (\d+ ?\/ ?\d+)$/, "$1($2+$3)");
  if (!/^[\d\s.+\-*\/^()√]+$/.test(sum) || /\/[\/*]/.test(sum)) return NaN;
  try {
    return Number(Function("return " + sum.replace(/√\s*([\d.]+)/g, "√($1)").replace(/√/g, "Math.sqrt").replace(/\^/g, "**"))());
  } catch {
    return NaN;
  }
}

function check() {
  const ticked = [...byId("names").querySelectorAll(":checked")];
  const value = part().names.length ? ticked.reduce((sum, box) => sum + Number(box.value), 0) : typedValue();
  const fits = part().verdicts.filter(verdict => verdict.values.some(([low, high]) => value > low - 1e-9 && value < high + 1e-9));
  if (!Number.isFinite(value) || ticked.length != part().count) return say(part().unreadable);
  if (fits[0]?.kind == "right") return advance(fits[0].message, true);
  const alike = fits.filter(verdict => verdict.kind == fits[0].kind).map(verdict => verdict.message);
  wrongTries += fits[0]?.kind == "rough" ? 0 : 1;
  byId("hint").hidden = wrongTries < data.triesBeforeHint;
  say([...new Set(alike)].join("\nOr else: ") || part().wrong);
  byId("typed").select();
}

function say(message, right) {
  byId("feedback").textContent = message;
  byId("feedback").className = right ? "right" : "";
}

function advance(message, right) {
  byId("done").innerHTML = part().workingSoFar;
  done++;
  say(message, right);
  showPart();
  (part() ? byId("form").querySelector("input:not([hidden])") : byId("next")).focus();
}

function showPart() {
  wrongTries = 0;
  byId("form").hidden = !part();
  byId("solution").innerHTML = part() ? "" : question().solution;
  if (!part()) return;
  byId("prompt").textContent = part().prompt;
  byId("names").innerHTML = part().names.map((name, place) => `<label><input type="checkbox" value="${2 ** place}"/> ${name}</label>`).join("");
  byId("typed").hidden = part().names.length > 0;
  byId("typed").value = byId("hinted").innerHTML = "";
  byId("hint").hidden = true;
}

function showQuestion(wanted) {
  number = (wanted + data.questions.length) % data.questions.length;
  done = 0;
  byId("title").textContent = question().title;
  byId("statement").innerHTML = question().statement;
  byId("done").innerHTML = "";
  say("");
  showPart();
}

function turn(by) {
  showQuestion(number + by);
  byId("typed").focus({preventScroll: true});
  scrollTo(0, 0);
}

byId("form").onsubmit = event => { event.preventDefault(); check(); };
byId("hint").onclick = () => { byId("hinted").innerHTML = part().hint; byId("typed").focus(); };
byId("reveal").onclick = () => advance(`The answer was ${part().answer}.`);
byId("back").onclick = () => turn(-1);
byId("next").onclick = () => turn(1);
showQuestion(0);
)js";

QJsonObject verdictJson(const QString& kind, const ValueSet& values, const QString& message) {
    QJsonArray intervals;
    for (const auto [low, high] : values) {
        intervals.append(QJsonArray{low, high});
    }
    return {{"kind", kind}, {"values", intervals}, {"message", message}};
}

QJsonObject webPart(const Question& question, const AnswerKey& key, int place) {
    using enum Feedback::Kind;
    const PartKey& part = key.parts[place];
    QJsonArray verdicts{verdictJson("right", part.accepted, messageFor(Right, part))};
    for (const SlipKey& slip : part.slips) {
        verdicts << verdictJson("slip", slip.intervals, adviceOn(slip.slip, key.compared));
    }
    verdicts << verdictJson("rough", part.tooRough, messageFor(TooRough, part));
    QJsonArray names;
    std::ranges::transform(part.selection.names, std::back_inserter(names), htmlText);
    Article hint;
    hint.add(hintFor(part), 2);
    return {{"prompt", QString("Part %1 of %2. %3")
                           .arg(QString::number(place + 1), QString::number(key.parts.size()), part.prompt)},
            {"names", names},
            {"count", int(part.selection.right.size())},
            {"verdicts", verdicts},
            {"wrong", messageFor(Wrong, part)},
            {"unreadable", messageFor(Unreadable, part)},
            {"answer", part.text()},
            {"hint", htmlOf(hint)},
            {"workingSoFar", htmlOf(workingSoFar(question, place + 1))}};
}

} // namespace

QString practiceWebPage(const WorksheetPlan& plan, const Progress& progress) {
    constexpr int mostQuestions = 300;
    if (plan.count * std::ssize(plan.topics) > mostQuestions) {
        throw UsageError(
            QString("A page that marks itself holds at most %1 questions. Ask for fewer variants or topics.")
                .arg(mostQuestions));
    }
    QJsonArray questions;
    for (const Question& question : questionsOf(plan, progress)) {
        const AnswerKey key = keyOf(question);
        QJsonArray parts;
        while (parts.size() < std::ssize(key.parts)) {
            parts << webPart(question, key, int(parts.size()));
        }
        questions << QJsonObject{
            {"title", questionTitle(question, int(questions.size()) + 1)},
            {"statement", htmlOf(statementOf(question))},
            {"parts", parts},
            {"solution", "<h2>Worked solution</h2>" + htmlOf(stepsArticle(question.solution.steps, 2))}};
    }
    return interactivePage("Collaborative filtering practice", practiceBody,
                           {{"questions", questions}, {"triesBeforeHint", Attempt::triesBeforeHint}},
                           practiceScript);
}

} // namespace lacuna
