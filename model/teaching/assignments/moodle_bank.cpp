#include "model/core/text.h"
#include "model/rendering/html.h"
#include "model/teaching/assignments/banks.h"
#include "model/teaching/exercises/marking.h"
#include "model/teaching/exercises/worksheet.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <numeric>

namespace lacuna {
namespace {

/// Less the signs that would end an answer or its feedback, and which Moodle cannot be trusted to unescape.
QString clozeText(const QString& text) {
    return text.simplified().remove(QRegularExpression(R"([{}~#\\&<>"])"));
}

/// Moodle takes the first alternative that fits, so the right ones come first.
QString numericalField(const AnswerKey& key, const PartKey& part) {
    QStringList alternatives;
    const auto add = [&](const QString& share, const ValueSet& values, const QString& feedback) {
        for (const auto [low, high] : values) {
            alternatives << share + shortText(std::midpoint(low, high), 9) + ':' +
                                shortText((high - low) / 2, 9) + '#' + clozeText(feedback);
        }
    };
    // The first right answer is the one that Moodle shows.
    add("=", {{roundHalfUp(part.answer.value, 3), roundHalfUp(part.answer.value, 3)}},
        messageFor(Feedback::Kind::Right, part));
    add("=", part.accepted, messageFor(Feedback::Kind::Right, part));
    for (const SlipKey& slip : part.slips) {
        add("%0%", slip.intervals, adviceOn(slip.slip, key.compared));
    }
    add("%0%", part.tooRough, messageFor(Feedback::Kind::TooRough, part));
    return "{1:NUMERICAL:" + alternatives.join('~') + '}';
}

QString choiceField(const AnswerKey& key, int part) {
    const Selection& selection = key.parts[part].selection;
    QStringList alternatives;
    for (const double choice : allChoices(selection)) {
        const Feedback feedback = Examiner(key).judge(part, choice);
        alternatives << (feedback.earnsTheMark() ? "=" : "%0%") + choiceText(selection.names, choice) + '#' +
                            clozeText(feedback.message);
    }
    return "{1:MULTICHOICE:" + alternatives.join('~') + '}';
}

QString clozeOf(const Question& question) {
    const AnswerKey key = keyOf(question);
    QString html = toPlainHtml(statementOf(question)) +
                   "\n<p>A dash is a missing rating. Give numbers to two decimals.</p>";
    for (int part = 0; part < std::ssize(key.parts); ++part) {
        html += QString("\n<p>(%1) %2 %3</p>")
                    .arg(QString(QChar('a' + part)), htmlText(key.parts[part].prompt),
                         key.parts[part].isChoice() ? choiceField(key, part)
                                                    : numericalField(key, key.parts[part]));
    }
    return html;
}

void writeMoodleText(QXmlStreamWriter& xml, const QString& element, const QString& text, bool html = false) {
    xml.writeStartElement(element);
    if (html) {
        xml.writeAttribute("format", "html");
    }
    xml.writeTextElement("text", text);
    xml.writeEndElement();
}

} // namespace

QByteArray moodleBank(const AssignmentPlan& plan, std::span<const std::vector<Question>> sheets) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    for (int place = 0; place < std::ssize(plan.topics); ++place) {
        const QString title = questionTitle(sheets[0][place], place + 1);
        xml.writeStartElement("question");
        xml.writeAttribute("type", "category");
        // A lone slash divides categories, and a pair is a slash.
        writeMoodleText(xml, "category",
                        "$course$/top/" + plan.title.simplified().replace('/', "//") + '/' + title);
        xml.writeEndElement();
        for (int variant = 0; variant < std::ssize(sheets); ++variant) {
            const Question& question = sheets[variant][place];
            xml.writeStartElement("question");
            xml.writeAttribute("type", "cloze");
            writeMoodleText(xml, "name", QString("%1, variant %2").arg(title).arg(variant + 1));
            writeMoodleText(xml, "questiontext", clozeOf(question), true);
            writeMoodleText(xml, "generalfeedback", toPlainHtml(solutionOf(question)), true);
            xml.writeEndElement();
        }
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace lacuna
