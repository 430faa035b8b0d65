#include "tests/cli/program.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"

namespace lacuna::test {

class RecommendTest : public QObject {
    Q_OBJECT

    static constexpr auto food = "recommend sample_data/food-world-cup.csv --user 3308895255 ";

    Terminal terminal_;

private Q_SLOTS:
    void initTestCase() {
        terminal_.write("baskets.csv",
                        "customer,product\nAda,tea\nBen,tea\nBen,jam\nCy,tea\nCy,jam\nCy,oil\n");
    }

    void whoeverSaysHowToPredictGetsAListByPrediction() {
        const QJsonObject predicted = terminal_.json(QString(food) + "--ranker prediction");
        for (const char* option : {"--method user-based", "--similarity method1", "--order supported"}) {
            QCOMPARE(terminal_.json(QString(food) + option), predicted);
        }
        const QJsonObject ours = terminal_.json(food);
        QCOMPARE(ours, terminal_.json(QString(food) + "--ranker auto"));
        QVERIFY(namesOf(ours["items"]) != namesOf(predicted["items"]));
        const QJsonValue first = ours["items"][0];
        QCOMPARE(first["prediction"],
                 terminal_.json("predict sample_data/food-world-cup.csv --user 3308895255 --item '" +
                                first["name"].toString() + "'")["prediction"]);
    }

    void optionsAreTheNamedRankers() {
        const Outcome run =
            terminal_.run(QString(food) + "--ranker ials --rank 3 --regularisation 7 --solver sgd");
        QVERIFY2(run.out.contains("iALS, with 3 factors, λ = 7."), qPrintable(run.out));
        QVERIFY2(run.errors.contains("make no use of --solver."), qPrintable(run.errors));
        QCOMPARE(terminal_.run(QString(food) + "--ranker esae").status, 2);
    }

    /// Ada's cosine is 1/√2 with Ben, and 1/√3 with Cy.
    void interactionsHaveScoresButNoPredictions() {
        const QJsonValue items =
            terminal_.json("recommend baskets.csv --user Ada --ranker neighbours")["items"];
        QCOMPARE(namesOf(items), QStringList({"jam", "oil"}));
        LACUNA_NEAR(items[0]["score"].toDouble(), 1 / std::sqrt(2) + 1 / std::sqrt(3), 1e-12);
        QVERIFY(items[0]["prediction"].isNull());
        QCOMPARE(items[0]["reason"], "Chosen by Ben and Cy");
        QVERIFY(terminal_.run("recommend baskets.csv --user Ada --ranker neighbours --explain jam")
                    .out.contains("0.71 + 0.58"));
        QCOMPARE(terminal_.run("recommend baskets.csv --user Ada --ranker prediction").status, 1);
    }

    void everyonesListsAreWrittenAsCsv() {
        QCOMPARE(terminal_.run("recommend baskets.csv --all-users --ranker popular -o lists.csv").status, 0);
        QCOMPARE(terminal_.read("lists.csv"),
                 "user,rank,item,score\nAda,1,jam,2\nAda,2,oil,1\nBen,1,oil,1\n");
        QCOMPARE(terminal_.run("recommend baskets.csv --all-users --ranker popular --include-rated -n 1").out,
                 "user,rank,item,score\nAda,1,tea,3\nBen,1,tea,3\nCy,1,tea,3\n");
    }

    void interactionsAreEvaluatedByTheirLists() {
        const QJsonObject json = terminal_.json("evaluate sample_data/groceries.csv");
        QVERIFY(!json.contains("rmse"));
        QVERIFY(json["ranking"]["recommended"]["ndcg"].toDouble() >
                json["ranking"]["most_popular"]["ndcg"].toDouble());
        QCOMPARE(terminal_.json("evaluate baskets.csv --all").keys(), {"lists"});
        QCOMPARE(terminal_.run("evaluate baskets.csv --by-k 3").status, 2);
    }
};

LACUNA_TEST(RecommendTest)

} // namespace lacuna::test

#include "recommend_test.moc"
