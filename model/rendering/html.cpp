#include "model/rendering/html.h"

#include "model/rendering/plain_text.h"
#include "model/rendering/text_width.h"

namespace lacuna {
namespace {

// The mathematics is set with CSS, because MathML cannot break a long sum across lines.
constexpr auto htmlStyle = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2330; background: #fff; max-width: 46em;
       margin: 2em auto; padding: 0 1em; overflow-wrap: break-word }
h1 { font-size: 1.5em; margin: 1.2em 0 .4em }
h2 { font-size: 1.15em; margin: 1.6em 0 .3em; border-bottom: 1px solid #ccd }
h3 { font-size: 1em; margin: 1em 0 .2em }
h1, h2, h3 { break-after: avoid }
p { margin: .4em 0 }
.result b { font-size: 1.8em; margin-right: .3em }
.blank::after { content: ""; display: inline-block; width: 7em; margin: 1.4em 0 0 .6em;
                border-bottom: 1px solid #889 }
.page { break-before: page }
table { border-collapse: collapse; margin: .6em 0; border: solid; border-width: 1px 0; break-inside: avoid }
th, td { padding: .15em .7em; text-align: left }
@media (max-width: 30em) { th, td { padding: .15em .35em } }
th { border-bottom: 1px solid #889 }
.number { text-align: right; font-variant-numeric: tabular-nums }
.strong { font-weight: bold }
.faint, .math small { color: #667 }
.math { font-family: Cambria, "Times New Roman", serif; font-size: 1.1em; margin: .5em 0 .5em 1em;
        break-inside: avoid }
.term { display: inline-block }
sub, sup { font-size: .72em; line-height: 0; unicode-bidi: isolate }
.stack { display: inline-flex; flex-direction: column; vertical-align: middle; text-align: center }
.stack small { font-size: .7em }
.over { border-bottom: 1px solid; padding: 0 .2em }
.sigma { font-size: 1.5em; line-height: 1 }
.root, .tall { display: inline-flex; vertical-align: middle; margin: .15em 0 }
.root > span { border-top: 1px solid; padding: 0 .15em }
.root > .sign { border: 0; padding: 0; position: relative; flex: none; width: .6em }
.sign svg { position: absolute; left: 0; width: 100%; height: 100%; fill: none; stroke: currentColor }
.tall { border: solid; border-width: 0 1px; border-radius: .5em / 50%; padding: 0 .35em }
)";

constexpr auto htmlRootSign = R"(<span class="sign"><svg viewBox="0 0 10 20" preserveAspectRatio="none">)"
                              R"(<path d="M0 13 2 11 5 20 10 0" vector-effect="non-scaling-stroke"/>)"
                              "</svg></span>";

/// Every character by its number, so that none can end the string or the style sheet.
QString cssString(const QString& text) {
    QString escaped;
    for (const char32_t letter : text.toUcs4()) {
        escaped += QString("\\%1").arg(uint(letter), 6, 16, QChar('0'));
    }
    return '"' + escaped + '"';
}

QString element(const QString& tag, const QString& inside, const QString& classes = {}) {
    const QString attribute = classes.isEmpty() ? QString() : " class=\"" + classes + '"';
    return '<' + tag + attribute + '>' + inside + "</" + tag + '>';
}

QString htmlMath(const Notation& notation);

QString htmlRow(const Notation& row) {
    QStringList terms;
    for (const Notation& term : termsOf(row)) {
        QStringList parts;
        for (const Notation& part : term.parts) {
            parts << htmlMath(part);
        }
        terms << element("span", parts.join(' '), "term");
    }
    return terms.join(' ');
}

QString htmlMath(const Notation& notation) {
    using enum Notation::Kind;
    const QString text = htmlText(notation.text);
    const QString note = htmlText(notation.subscript);
    const QString subscript = note.isEmpty() ? QString() : element("sub", note);
    const QString inside =
        notation.kind == Row || notation.parts.empty() ? QString() : htmlMath(notation.parts[0]);
    switch (notation.kind) {
    case Row: return htmlRow(notation);
    case Number: return note.isEmpty() ? text : text + ' ' + element("small", '[' + note + ']');
    case Variable: return element("i", text) + subscript;
    case Word:
    case Operator:
    case Relation: return text + subscript;
    case Brackets:
        return notation.tall() ? element("span", element("span", inside), "tall") : '(' + inside + ')';
    case Fraction:
        return element("span", element("span", inside, "over") + element("span", htmlMath(notation.parts[1])),
                       "stack");
    case Root: return element("span", htmlRootSign + element("span", inside), "root");
    case Square: return inside + element("sup", "2");
    case SumOver: break;
    }
    return element("span", element("span", "Σ", "sigma") + element("small", note), "stack") + ' ' + inside;
}

struct HtmlWriter {
    QString operator()(const Heading& heading) const {
        return element('h' + QString::number(int(heading.level) + 1), htmlText(heading.numberedText()));
    }

    QString operator()(const Headline& headline) const {
        return element("p", element("b", htmlText(headline.value)) + ' ' + htmlText(headline.remark),
                       "result");
    }

    QString operator()(const Paragraph& paragraph) const { return element("p", htmlText(paragraph.text)); }

    QString operator()(const MathLine& line) const {
        return R"(<div class="math" role="math" aria-label=")" + htmlText(toText(line.notation)) + "\">" +
               htmlMath(line.notation) + "</div>";
    }

    QString operator()(const Grid& grid) const {
        QString rows;
        for (const auto& row : grid.rows) {
            QString cells;
            for (std::size_t column = 0; column < row.size(); ++column) {
                const QString classes = QStringList{"", "strong", "faint"}[int(row[column].emphasis)] +
                                        (grid.numeric[column] ? " number" : "");
                cells += element(rows.isEmpty() ? "th" : "td", htmlText(row[column].text), classes.trimmed());
            }
            rows += '\n' + element("tr", cells);
        }
        return element("table", rows);
    }

    QString operator()(const Blank& blank) const { return element("p", htmlText(blank.prompt), "blank"); }
    QString operator()(const PageBreak& /*pageBreak*/) const { return element("div", {}, "page"); }
};

} // namespace

QString htmlText(const QString& text) {
    return printable(text).toHtmlEscaped();
}

QString htmlOf(const Block& block) {
    return std::visit(HtmlWriter(), block);
}

QString htmlOf(const Article& article) {
    return article.eachWritten(qOverload<const Block&>(htmlOf)).join('\n');
}

QString toPlainHtml(const Article& article) {
    QStringList parts;
    for (const Block& block : article.blocks) {
        const auto* line = std::get_if<MathLine>(&block);
        parts << (line ? element("p", htmlText(toText(line->notation)))
                       : htmlOf(block).replace("<table>", R"(<table border="1" cellpadding="6">)"));
    }
    return parts.join('\n');
}

QString toHtml(const Article& article) {
    return htmlPage(article.title, htmlOf(article));
}

QString htmlPage(const QString& title, const QString& body, const QString& moreStyle) {
    const QString footer =
        "@page { @bottom-center { font: 9pt sans-serif; content: " + cssString(title + " · ") +
        " counter(page) } }\n";
    const QStringList head{"<!DOCTYPE html>",
                           R"(<html lang="en-GB"><head><meta charset="utf-8"/>)",
                           R"(<meta name="viewport" content="width=device-width, initial-scale=1"/>)",
                           element("title", htmlText(title)),
                           element("style", htmlStyle + footer + moreStyle),
                           "</head><body>"};
    return head.join('\n') + '\n' + body + "\n</body></html>\n";
}

} // namespace lacuna
