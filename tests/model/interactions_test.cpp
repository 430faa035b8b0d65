#include "model/predictors/predictor.h"
#include "model/scene/journal.h"
#include "model/scene/selection.h"
#include "model/scene/structure.h"
#include "model/scene/test_file.h"
#include "model/scene/workspace.h"
#include "model/similarity/similarities.h"
#include "model/teaching/exercises/question.h"
#include "tests/model/reading_support.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tables.h"

namespace lacuna::test {

/// What becomes of a table of interactions once it is open.
class InteractionsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const Ratings plays_ = table("user,x,y,z\nA,900,1,\nB,2,,5\nC,,3,").as(TableKind::Interactions);

    static Edit typed(Cell cell, const QString& text) {
        return {.block = {{cell.user}, {cell.item}}, .text = text};
    }

private Q_SLOTS:
    void nothingPredictsThem() {
        for (const Method method :
             {Method::UserBased, Method::ItemBased, Method::Clusters, Method::Factorisation}) {
            QVERIFY_THROWS_EXCEPTION(DataError, fit(plays_, {.method = method}));
        }
        QVERIFY_THROWS_EXCEPTION(DataError,
                                 makeQuestion(Topic::Method1, 1, 0, melbourne().as(TableKind::Interactions)));
        QVERIFY(!plays_.at(interestingCell(plays_).value()));
    }

    void areComparedAsSets() {
        for (int seed = 0; seed < 20; ++seed) {
            const Ratings counts = randomTable(9, 14, 0.5, seed).as(TableKind::Interactions);
            const Axis axis = Axis(seed % 2);
            const Ratings rows = counts.along(axis);
            const Similarities cosine(counts, axis, {});
            const Similarities jaccard(counts, axis, {.similarity = Measure::Jaccard});
            for (int b = 1; b < rows.userCount(); ++b) {
                const double ofA = rows.ofUser(0).size();
                const double ofB = rows.ofUser(b).size();
                const auto both = double(std::ranges::count_if(
                    rows.ofUser(0).columns(), [&](int column) { return rows.at({b, column}).has_value(); }));
                if (ofA > 0 && ofB > 0) {
                    LACUNA_NEAR(cosine.compare(0, b).similarity, both / std::sqrt(ofA * ofB), 1e-12);
                    LACUNA_NEAR(jaccard.compare(0, b).similarity, both / (ofA + ofB - both), 1e-12);
                }
            }
        }
    }

    void aTypedZeroIsAGap() {
        QCOMPARE(ratingsText(typed({0, 0}, "0").appliedTo(plays_)), "A/y=1 B/x=2 B/z=5 C/y=3");
        QVERIFY(typed({0, 2}, "0").appliedTo(plays_).sameAs(plays_));
        QVERIFY_THROWS_EXCEPTION(DataError, typed({0, 0}, "-1").appliedTo(plays_));
    }

    void workspacesAndRecoveryKeepTheKind() {
        saveWorkspace(folder_.path("plays.lacuna"), {.ratings = withStandIns(plays_, Axis::Users, 7)});
        QVERIFY(loadWorkspace(folder_.path("plays.lacuna")).ratings.holdsInteractions());
        QVERIFY(
            !loadWorkspace(LACUNA_SOURCE_DIR "/tests/saved/1.1.0/window.lacuna").ratings.holdsInteractions());

        Journal journal(folder_.path({}));
        Journal::copyTable(journal.folder(), plays_);
        for (const Edit& edit : {typed({2, 0}, "40"), Edit{Edit::Kind::Add}, Edit{Edit::Kind::Transpose}}) {
            journal.addEdit(edit);
        }
        journal.write({}, {}, true);
        const Ratings replayed = Journal(journal.folder()).replay().ratings;
        QVERIFY(replayed.holdsInteractions());
        QCOMPARE(replayed.at({0, 2}), 40.0);
    }

    void aTestFileIsOfTheTablesKind() {
        const QString test = folder_.write("test.csv", "user,item,rating\nA,z,4\nB,y,2000\n");
        QVERIFY(readTestFile(test, {.ratings = plays_}).test.ratings.holdsInteractions());
        saveWorkspace(folder_.path("test.lacuna"), {.ratings = plays_});
        QVERIFY_THROWS_EXCEPTION(
            DataError, readTestFile(folder_.path("test.lacuna"), {.ratings = plays_.as(TableKind::Ratings)}));
    }
};

LACUNA_TEST(InteractionsTest)

} // namespace lacuna::test

#include "interactions_test.moc"
