#include "tests/support/registry.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QTest>

namespace lacuna::test {

/// Calls go through a shell, since redirection is how many of them go wrong.
class KeepingFilesTest : public QObject {
    Q_OBJECT

    const QByteArray list_ = "user,item,rating,timestamp,mood\nA,1,4,1000000000,sad\nA,2,3,1000000001,"
                             "glad\nB,1,5,1000000002,sad\n";
    const QByteArray titles_ = "id,title\n1,Alien\n2,Brave\n";

    int statusOf(const ScratchFolder& folder, const QString& script) const {
        folder.write("list.csv", list_);
        folder.write("titles.csv", titles_);
        folder.write("movies.csv", titles_);
        QProcess shell;
        shell.setWorkingDirectory(folder.path({}));
        shell.start("sh", {"-c", "cli() { \"$0\" \"$@\"; }; " + script, LACUNA_CLI});
        return shell.waitForFinished(60'000) ? shell.exitCode() : -1;
    }

private Q_SLOTS:
    void neverWritesWhatItReads_data() {
        QTest::addColumn<int>("status");
        for (const char* script :
             {"cli export list.csv -o list.csv", "cli export - -o list.csv < list.csv",
              "cli export /dev/stdin -o list.csv < list.csv", "cli export list.csv >> list.csv",
              "cli info list.csv >> list.csv", "ln -s list.csv a.csv; cli impute list.csv -o a.csv",
              "ln list.csv a.csv; cli impute a.csv -o list.csv",
              "ln -s list.csv a.lacuna; cli export list.csv -o a.lacuna",
              "cli export list.csv --names titles.csv -o titles.csv", "cli export list.csv -o movies.csv",
              "ln -s a.txt b.txt; cli exercise -o a.txt --solutions b.txt",
              "ln -s . here; cli exercise -o a.txt --solutions here/a.txt",
              "cli exercise --solutions a.txt > a.txt"}) {
            QTest::newRow(script) << 2;
        }
        for (const char* script :
             {"cli export list.csv -o a.lacuna && cli export a.lacuna -k 1 -o a.lacuna",
              "cli export list.csv -o /dev/null > /dev/null", "cli exercise -o a.txt --solutions a.txt",
              "cli export - -o a.csv < list.csv"}) {
            QTest::newRow(script) << 0;
        }
    }

    void neverWritesWhatItReads() {
        QFETCH(int, status);
        const ScratchFolder folder;
        QCOMPARE(statusOf(folder, QTest::currentDataTag()), status);
        QCOMPARE(folder.read("list.csv"), list_);
        QCOMPARE(folder.read("titles.csv"), titles_);
        QCOMPARE(folder.read("movies.csv"), titles_);
    }

    void anOpenStreamIsWrittenWhereItStands() {
        for (const QString call :
             {"-o /dev/stdout >> log", "-o /dev/fd/3 3>> log", "-q -o /dev/stderr 2>> log"}) {
            const ScratchFolder folder;
            QCOMPARE(statusOf(folder, "echo before > log; cli export list.csv --as wide " + call), 0);
            QCOMPARE(folder.read("log"), "before\nuser,1,2\nA,4,3\nB,5,\n");
        }
    }
};

LACUNA_TEST(KeepingFilesTest)

} // namespace lacuna::test

#include "keeping_files_test.moc"
