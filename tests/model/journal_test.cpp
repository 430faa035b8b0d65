#include "model/core/error.h"
#include "model/core/random.h"
#include "model/scene/journal.h"
#include "tests/support/registry.h"
#include "tests/support/scratch.h"
#include "tests/support/tables.h"

#include <QDir>

namespace lacuna::test {

class JournalTest : public QObject {
    Q_OBJECT

    static Edit typed(Cell cell, const QString& text) {
        return {.block = {{cell.user}, {cell.item}}, .text = text};
    }

private Q_SLOTS:
    void replaysAnyEditsAndUndos() {
        for (int seed = 0; seed < 10; ++seed) {
            const ScratchFolder folder;
            Journal journal(folder.path({}));
            Random random(seed);
            std::vector<Ratings> history{randomTable(30, 32, 0.5, seed)};
            Journal::copyTable(journal.folder(), history[0]);
            for (int step = 0; step < 25; ++step) {
                const Ratings now = history.back();
                const Edit edit{Edit::Kind(random.below(6)),
                                {},
                                {{random.below(now.userCount())}, {random.below(now.itemCount())}},
                                QString("%1.25\n").arg(step),
                                Axis(random.below(2))};
                if (history.size() > 1 && random.below(4) == 0) {
                    history.pop_back();
                    journal.addUndo();
                } else {
                    history.push_back(edit.appliedTo(now));
                    journal.addEdit(edit);
                }
                journal.write({.title = "T", .settings = {.k = 2}, .selection = Cell{1, 2}}, {}, true);
            }
            const Scene scene = Journal(journal.folder()).replay();
            QVERIFY(sameTable(scene.ratings, history.back()));
            QVERIFY(scene.title == "T" && scene.settings == Settings{.k = 2} &&
                    scene.selection == (Cell{1, 2}));
        }
    }

    void carriesOnAfterALineThatWasCutShort() {
        const ScratchFolder folder;
        Journal first(folder.path({}));
        Journal::copyTable(first.folder(), melbourne());
        first.addEdit(typed({0, 0}, "1"));
        const FileStamp workspace{"work.lacuna", 120, 1'800'000'000'123};
        first.write({}, workspace, true);
        folder.write("edits.jsonl", folder.read("edits.jsonl") + "\n{\"axis\":0,\"edit\":0,\"ite");
        QVERIFY(first.summary().workspace == workspace);

        Journal second(first.folder());
        second.addEdit(typed({1, 1}, ""));
        second.write({}, {}, true);
        QVERIFY(sameTable(second.replay().ratings, melbourne().with({{{0, 0}, 1}, {{1, 1}, std::nullopt}})));
    }

    void aFailedWriteLosesNoEdit() {
        const ScratchFolder folder;
        Journal journal(folder.path("absent"));
        journal.addEdit(typed({0, 0}, "1"));
        QVERIFY_THROWS_EXCEPTION(DataError, journal.write({}, {}, true));
        QDir().mkdir(journal.folder());
        Journal::copyTable(journal.folder(), melbourne());
        journal.write({}, {}, true);
        QCOMPARE(journal.replay().ratings.at({0, 0}), 1.0);
    }

    void theOriginStandsInUnlessItHasChanged() {
        for (const bool changedFirst : {false, true}) {
            const ScratchFolder folder;
            Journal journal(folder.path({}));
            journal.addOrigin(FileStamp::of(folder.write("a.csv", "user,x,y\nA,1,\nB,2,3\n")).value());
            journal.addEdit(typed({0, 1}, "5"));
            journal.write({}, {}, true);
            if (!changedFirst) {
                journal.replay();
            }
            folder.write("a.csv", "user,x,y\nC,4,4\nA,1,\nB,2,3\n");
            if (changedFirst) {
                QVERIFY_THROWS_EXCEPTION(DataError, journal.replay());
            } else {
                QVERIFY(sameTable(journal.replay().ratings, table("user,x,y\nA,1,5\nB,2,3")));
            }
        }
    }

    void anEditOutsideTheTableIsRefused() {
        QVERIFY_THROWS_EXCEPTION(DataError, typed({7, 0}, "1").appliedTo(melbourne()));
    }
};

LACUNA_TEST(JournalTest)

} // namespace lacuna::test

#include "journal_test.moc"
