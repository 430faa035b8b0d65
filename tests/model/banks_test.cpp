#include "model/io/bytes/archive_reader.h"
#include "model/teaching/assignments/banks.h"
#include "tests/reference/students.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace lacuna::test {
namespace {

/// The text inside each element of this name, with that of its children parted by spaces.
QStringList textsIn(const QByteArray& document, const QString& element) {
    QStringList texts;
    QXmlStreamReader xml(document);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element) {
            texts << xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
        }
    }
    return xml.hasError() ? QStringList() : texts;
}

/// The first of a cloze field's alternatives that a number fits, which is the one that Moodle takes.
QString alternativeFor(const QString& field, double typed) {
    for (const QString& alternative : field.split('~')) {
        const auto match = QRegularExpression("^(?:=|%0%)([-.\\d]+):([.\\d]+)#").match(alternative);
        if (match.hasMatch() &&
            std::abs(typed - match.captured(1).toDouble()) <= match.captured(2).toDouble() + 1e-12) {
            return alternative;
        }
    }
    return {};
}

double toTwoDecimals(double value) {
    return std::round(100 * value) / 100;
}

} // namespace

class BanksTest : public QObject {
    Q_OBJECT

    AssignmentPlan plan_{.title = "A/B <&>", .topics = allTopics()};
    std::vector<std::vector<Question>> sheets_;

private Q_SLOTS:
    void initTestCase() {
        Assignment assignment{plan_, "secret"};
        sheets_ = addStudents(assignment, {{"a"}, {"b"}, {"c"}});
    }

    void moodleMarksThePlainFormulasRightAndNamesTheSlips() {
        const QByteArray bank = moodleBank(plan_, sheets_);
        const QStringList texts = textsIn(bank, "questiontext");
        QCOMPARE(texts.size(), 30);
        QVERIFY(textsIn(bank, "category")[0].contains("/A//B <&>/"));
        for (int place = 0; place < texts.size(); ++place) {
            auto fields =
                QRegularExpression(R"(\{1:(?:NUMERICAL|MULTICHOICE):([^}]*)\})").globalMatch(texts[place]);
            for (const reference::PartAnswers& part : reference::answersTo(sheets_[place % 3][place / 3])) {
                const QString field = fields.next().captured(1);
                if (!part.names.isEmpty()) {
                    const QString right = field.section('=', 1).section('#', 0, 0);
                    QVERIFY(right.contains(part.names[0]) && right.contains(part.names[1]) &&
                            field.count('=') == 1);
                    continue;
                }
                QVERIFY2(alternativeFor(field, toTwoDecimals(part.right)).startsWith('='), qPrintable(field));
                for (const auto& [slip, value] : part.slips) {
                    QVERIFY2(std::abs(value - part.right) < 1e-9 ||
                                 alternativeFor(field, toTwoDecimals(value)).startsWith("%0%"),
                             qPrintable(field));
                }
            }
            QVERIFY(!fields.hasNext());
        }
    }

    void canvasTakesTheLastAnswer() {
        const std::vector<std::vector<Question>> one{{sheets_[0][int(Topic::UserBased)]}};
        QByteArray zip = canvasBank({.topics = {Topic::UserBased}}, one);
        QBuffer packed(&zip);
        packed.open(QIODevice::ReadOnly);
        ArchiveReader archive(packed);
        QCOMPARE(archive.nextFile(), "imsmanifest.xml");
        const QByteArray manifest = readWhole(archive);
        QVERIFY(manifest.contains(archive.nextFile()->toUtf8()));
        const QByteArray quiz = readWhole(archive);
        const QStringList lows = textsIn(quiz, "vargte");
        const QStringList highs = textsIn(quiz, "varlte");
        const auto accepts = [&](double typed) {
            bool inside = false;
            for (int range = 0; range < lows.size(); ++range) {
                inside = inside || (lows[range].toDouble() <= typed && typed <= highs[range].toDouble());
            }
            return inside;
        };
        const reference::PartAnswers last = reference::answersTo(one[0][0]).back();
        QVERIFY(accepts(toTwoDecimals(last.right)));
        QVERIFY(!accepts(toTwoDecimals(last.slips[0].second)));
    }
};

LACUNA_TEST(BanksTest)

} // namespace lacuna::test

#include "banks_test.moc"
