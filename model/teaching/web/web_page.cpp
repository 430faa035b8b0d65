#include "model/teaching/web/web_page.h"

#include "model/rendering/html.h"

#include <QJsonDocument>

namespace lacuna {
namespace {

constexpr auto controlsStyle = R"(
body { margin-top: 1em }
[hidden] { display: none !important }
button, input { font: inherit; color: inherit }
button, input[type=text] { min-height: 2.75em; padding: 0 .9em; border: 1px solid #889; border-radius: .4em; background: #fff }
button { cursor: pointer }
button[type=submit], button[aria-pressed=true] { background: #5b4bd5; border-color: #5b4bd5; color: #fff }
:focus-visible { outline: 3px solid #c98500; outline-offset: 1px }
label { padding: .5em .8em .5em 0; display: inline-block }
.controls { display: flex; flex-wrap: wrap; gap: .4em; align-items: center; margin: .6em 0 }
.controls input[type=text] { flex: 1; min-width: 8em }
.prompt, [role=status] { font-weight: 600; white-space: pre-line; padding: 0 }
[role=status] { min-height: 1.5em; color: #8a4b00 }
[role=status].right { color: #17753a }
table { display: block; width: fit-content; max-width: 100%; overflow-x: auto }
@media (max-width: 30em) { .ratings { font-size: .85em } }
.ratings th, .ratings td { padding: .1em; text-align: center }
.ratings button { width: 100%; min-width: 2.75em; padding: 0 .3em }
.ratings td button { font-style: italic; border-style: dashed }
)";

} // namespace

QString interactivePage(const QString& title, const QString& body, const QJsonObject& data,
                        const QString& script) {
    // Nothing in the data may end the script element.
    const QString json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    return htmlPage(title,
                    "<h1>" + htmlText(title) + "</h1>\n<noscript>This page needs JavaScript.</noscript>\n" +
                        body + "\n<script>\n\"use strict\";\nconst data = " + json +
                        ";\nconst byId = id => document.getElementById(id);\n" + script + "</script>",
                    controlsStyle);
}

} // namespace lacuna
