#include "model/core/error.h"
#include "model/teaching/assignments/roster.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"

#include <QTest>

namespace lacuna::test {

class RostersTest : public QObject {
    Q_OBJECT

    /// "id:name" for each student.
    static QStringList studentsIn(const QByteArray& text, const QString& idColumn = {}) {
        QStringList students;
        for (const Student& student :
             rosterFrom(readCells(ScratchFolder().write("r.csv", text)), idColumn).students) {
            students << student.id + ':' + student.name;
        }
        return students;
    }

private Q_SLOTS:
    void readsAClassAsItIsSaved_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("plain", "id,name\n007,Ada King\ns2,Bo Li\n");
        row("Moodle", "\xEF\xBB\xBF\"First name\",\"Last name\",\"ID number\",\"Email address\",Groups\n"
                      "Ada,King,007,ada@example.org,\nBo,Li,s2,bo@example.org,A\n");
        row("Canvas", "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n"
                      "    Points Possible,,,,,10\nAda King,51,007,ak,A,\nBo Li,52,s2,bl,A,\n\"Student, "
                      "Test\",53,,x,A,\n");
        row("title and semicolons",
            "Class of spring\n\nNAME;Student No.\r\nAda King;007\r\n;\r\nBo Li;s2\r\n");
        row("tabs and no header", "Ada King\t007\nBo Li\ts2\n");
        row("typed", "007 Ada King\ns2 Bo Li\n");
        row("repeated", "id,name\n007,Ada King\ns2,Bo Li\nS2,Bo Li\n");
    }

    void readsAClassAsItIsSaved() {
        QFETCH(QByteArray, text);
        QCOMPARE(studentsIn(text), (QStringList{"007:Ada King", "s2:Bo Li"}));
    }

    void aBareListKeepsItsFirstLine() {
        QCOMPARE(studentsIn("ann\nbob\n"), (QStringList{"ann:", "bob:"}));
        QCOMPARE(studentsIn("101\n102"), (QStringList{"101:", "102:"}));
    }

    void asksWhichColumnIfTwoWouldDo() {
        QVERIFY_THROWS_EXCEPTION(DataError, studentsIn("a1,b1\na2,b2\n"));
        QCOMPARE(studentsIn("a1,b1\na2,b2\n", "2"), (QStringList{"b1:a1", "b2:a2"}));
        QCOMPARE(studentsIn("id,Card\n1,x\n", "card"), QStringList("x:"));
    }

    void refusesWhatWouldLoseAStudent() {
        QByteArray crowd;
        for (int student = 0; student <= mostStudents; ++student) {
            crowd += 's' + QByteArray::number(student) + '\n';
        }
        for (const QByteArray& text :
             {QByteArray(), QByteArray("id,name\n"), QByteArray("id,name\n1,Ann\n01,Bob\n"),
              QByteArray("id,name\n1,Ann\n2,Bob\n,Cy\n"), crowd}) {
            QVERIFY_THROWS_EXCEPTION(DataError, studentsIn(text));
        }
    }

    void anIdNamesAFileInsideTheFolder() {
        QCOMPARE(fileNameOf({"../a/b"}), "%2E.%2Fa%2Fb");
        QCOMPARE(fileNameOf({"zoë@example.org"}), "zoë@example.org");
    }
};

LACUNA_TEST(RostersTest)

} // namespace lacuna::test

#include "rosters_test.moc"
