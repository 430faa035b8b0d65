#include "tests/cli/program.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

namespace lacuna::test {

class InteractionsCliTest : public QObject {
    Q_OBJECT

    Terminal terminal_;

private Q_SLOTS:
    void initTestCase() {
        terminal_.write("plays.csv", "user,item,plays\nA,x,900\nA,y,1\nB,x,2\nB,z,5\nB,w,1\nC,y,3\n");
    }

    void infoGivesTheKind() {
        QCOMPARE(terminal_.json("info plays.csv")["kind"].toString(), "interactions");
        QCOMPARE(terminal_.json("info plays.csv --kind ratings")["kind"].toString(), "ratings");
        QCOMPARE(terminal_.json("info melbourne.csv")["kind"].toString(), "ratings");
        QCOMPARE(terminal_.run("export melbourne.csv --kind interactions -o seen.lacuna").status, 0);
        QCOMPARE(terminal_.json("info seen.lacuna")["kind"].toString(), "interactions");
    }

    void whatPredictsSaysWhyNot() {
        for (const QString call :
             {"predict plays.csv --user A --item z", "impute plays.csv -o out.csv", "compare plays.csv",
              "compare plays.csv --user A --with B", "compare plays.csv --user A --item z",
              "factors plays.csv -o out.csv", "exercise plays.csv -o out.txt"}) {
            const Outcome outcome = terminal_.run(call + " --quiet");
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.out, "");
            QVERIFY2(outcome.errors.contains("lacuna-cli recommend") && outcome.errors.count('\n') == 1,
                     qPrintable(outcome.errors));
        }
    }

    void similarityIgnoresTheCounts() {
        const auto withB = [&](const QString& options) {
            return recordNamed(terminal_.json("similarity plays.csv --user A" + options)["rows"],
                               "B")["similarity"]
                .toDouble();
        };
        // A has two items and B three, of which they share one.
        LACUNA_NEAR(withB(""), 1 / std::sqrt(6), 1e-12);
        LACUNA_NEAR(withB(" --similarity jaccard"), 0.25, 1e-12);
        const Outcome refused = terminal_.run("similarity plays.csv --user A --similarity method2");
        QVERIFY(refused.status == 1 && refused.errors.contains("cosine-zero or jaccard"));
    }
};

LACUNA_TEST(InteractionsCliTest)

} // namespace lacuna::test

#include "interactions_cli_test.moc"
