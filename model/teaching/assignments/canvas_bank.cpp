#include "model/core/text.h"
#include "model/io/bytes/zip.h"
#include "model/rendering/html.h"
#include "model/teaching/assignments/banks.h"
#include "model/teaching/exercises/worksheet.h"

#include <QCryptographicHash>
#include <QXmlStreamWriter>

namespace lacuna {
namespace {

class QtiWriter {
public:
    using Attributes = QList<std::pair<QString, QString>>;

    QtiWriter() {
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
    }

    void element(const QString& name, const Attributes& attributes = {},
                 const std::function<void()>& inside = {}) {
        xml_.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            xml_.writeAttribute(key, value);
        }
        if (inside) {
            inside();
        }
        xml_.writeEndElement();
    }

    void text(const QString& name, const QString& content, const Attributes& attributes = {}) {
        element(name, attributes, [&] { xml_.writeCharacters(content); });
    }

    void material(const QString& html) {
        element("material", {}, [&] { text("mattext", html, {{"texttype", "text/html"}}); });
    }

    void fields(const Attributes& entries) {
        element("qtimetadata", {}, [&] {
            for (const auto& entry : entries) {
                element("qtimetadatafield", {}, [&] {
                    text("fieldlabel", entry.first);
                    text("fieldentry", entry.second);
                });
            }
        });
    }

    QByteArray finish() {
        xml_.writeEndDocument();
        return bytes_;
    }

private:
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

/// Canvas keeps no feedback for a wrong number, so it shows them all after any wrong answer.
QString slipsHtml(const AnswerKey& key) {
    const PartKey& part = key.parts.back();
    QString html = "<p>Not quite.</p>";
    for (const SlipKey& slip : part.slips) {
        const double value = evaluate(slip.working);
        html += QString("<p>If you gave %1: %2</p>")
                    .arg(part.isChoice() ? choiceText(part.selection.names, value) : shortText(value),
                         htmlText(adviceOn(slip.slip, key.compared)));
    }
    return html;
}

void writeResponse(QtiWriter& qti, const PartKey& part) {
    const QtiWriter::Attributes single{{"ident", "response1"}, {"rcardinality", "Single"}};
    if (!part.isChoice()) {
        qti.element("response_str", single, [&] {
            qti.element("render_fib", {{"fibtype", "Decimal"}},
                        [&] { qti.element("response_label", {{"ident", "answer1"}}); });
        });
        return;
    }
    qti.element("response_lid", single, [&] {
        qti.element("render_choice", {}, [&] {
            for (const double choice : allChoices(part.selection)) {
                qti.element("response_label", {{"ident", shortText(choice)}},
                            [&] { qti.material(htmlText(choiceText(part.selection.names, choice))); });
            }
        });
    });
}

void writeMarking(QtiWriter& qti, const PartKey& part) {
    const QtiWriter::Attributes response{{"respident", "response1"}};
    const auto otherwiseShow = [&](const QString& feedback) {
        qti.element("respcondition", {{"continue", "Yes"}}, [&] {
            qti.element("conditionvar", {}, [&] { qti.element("other"); });
            qti.element("displayfeedback", {{"feedbacktype", "Response"}, {"linkrefid", feedback}});
        });
    };
    qti.element("outcomes", {}, [&] {
        qti.element("decvar",
                    {{"maxvalue", "100"}, {"minvalue", "0"}, {"varname", "SCORE"}, {"vartype", "Decimal"}});
    });
    otherwiseShow("general_fb");
    for (const Scale accepted : part.accepted) {
        qti.element("respcondition", {{"continue", "No"}}, [&] {
            qti.element("conditionvar", {}, [&] {
                qti.text(part.isChoice() ? "varequal" : "vargte", shortText(accepted.low, 9), response);
                if (!part.isChoice()) {
                    qti.text("varlte", shortText(accepted.high, 9), response);
                }
            });
            qti.text("setvar", "100", {{"action", "Set"}, {"varname", "SCORE"}});
        });
    }
    otherwiseShow("general_incorrect_fb");
}

void writeItem(QtiWriter& qti, const Question& question) {
    const AnswerKey key = keyOf(question);
    const PartKey& part = key.parts.back();
    qti.element("itemmetadata", {}, [&] {
        qti.fields({{"question_type", part.isChoice() ? "multiple_choice_question" : "numerical_question"},
                    {"points_possible", QString::number(key.parts.size())}});
    });
    qti.element("presentation", {}, [&] {
        qti.material(toPlainHtml(statementOf(question)) +
                     "<p>A dash is a missing rating. Give numbers to two decimals.</p><p><b>" +
                     htmlText(part.prompt) + "</b></p>");
        writeResponse(qti, part);
    });
    qti.element("resprocessing", {}, [&] { writeMarking(qti, part); });
    for (const auto& feedback : {std::pair("general_fb", toPlainHtml(solutionOf(question))),
                                 {"general_incorrect_fb", slipsHtml(key)}}) {
        qti.element("itemfeedback", {{"ident", feedback.first}},
                    [&] { qti.element("flow_mat", {}, [&] { qti.material(feedback.second); }); });
    }
}

void writeGroup(QtiWriter& qti, const QString& ident, std::span<const std::vector<Question>> sheets,
                int place) {
    const QString title = questionTitle(sheets[0][place], place + 1);
    qti.element("section", {{"ident", ident}, {"title", title}}, [&] {
        qti.element("selection_ordering", {}, [&] {
            qti.element("selection", {}, [&] {
                qti.text("selection_number", "1");
                qti.element("selection_extension", {}, [&] {
                    qti.text("points_per_item", QString::number(sheets[0][place].parts.size()));
                });
            });
        });
        for (int variant = 0; variant < std::ssize(sheets); ++variant) {
            qti.element("item", {{"ident", QString("%1v%2").arg(ident).arg(variant + 1)}, {"title", title}},
                        [&] { writeItem(qti, sheets[variant][place]); });
        }
    });
}

QByteArray manifestOf(const QString& quiz, const QString& file) {
    QtiWriter qti;
    qti.element(
        "manifest",
        {{"identifier", quiz + "manifest"}, {"xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"}},
        [&] {
            qti.element("organizations");
            qti.element("resources", {}, [&] {
                qti.element("resource", {{"identifier", quiz}, {"type", "imsqti_xmlv1p2"}},
                            [&] { qti.element("file", {{"href", file}}); });
            });
        });
    return qti.finish();
}

} // namespace

QByteArray canvasBank(const AssignmentPlan& plan, std::span<const std::vector<Question>> sheets) {
    // Canvas overwrites a quiz that has the same identifier, so each assignment needs its own.
    const QString quiz = "lacuna" + QCryptographicHash::hash(htmlOf(statementOf(sheets[0][0])).toUtf8(),
                                                             QCryptographicHash::Sha256)
                                        .left(8)
                                        .toHex();
    QtiWriter qti;
    qti.element("questestinterop", {{"xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}}, [&] {
        qti.element("assessment", {{"ident", quiz}, {"title", plan.title.simplified()}}, [&] {
            qti.fields({{"cc_maxattempts", "1"}});
            qti.element("section", {{"ident", "root_section"}}, [&] {
                for (int place = 0; place < std::ssize(plan.topics); ++place) {
                    writeGroup(qti, QString("%1q%2").arg(quiz).arg(place + 1), sheets, place);
                }
            });
        });
    });
    const QString file = quiz + '/' + quiz + ".xml";
    return zipOf({{"imsmanifest.xml", manifestOf(quiz, file)}, {file, qti.finish()}});
}

} // namespace lacuna
