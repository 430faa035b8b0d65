#include "model/scene/options.h"
#include "model/teaching/lessons/lesson.h"
#include "tests/journeys/driver.h"
#include "tests/support/registry.h"
#include "views/learn/learn_page.h"

#include <QLabel>

namespace lacuna::test {

class FollowingTest : public QObject {
    Q_OBJECT

    const QByteArray header_ = "user,x,y,z\n";
    const QByteArray early_ = "Ben,1,,3\nCy,2,3,\nDi,,4,5\n";
    const QByteArray late_ = "Abe,5,5,\n";

    /// Long enough for any change to be taken up.
    static void watch(Driver& user) {
        for (int look = 0; look < 15; ++look) {
            user.window().follower().look();
            user.settle();
        }
    }

    static QString warning(Driver& user) { return user.find<QLabel>("warning").text(); }

private Q_SLOTS:
    void lateResponsesKeepTheView() {
        Driver user;
        user.open(user.write("class.csv", header_ + early_));
        Document& document = user.window().document();
        document.setSettings({.similarity = Measure::Method2, .k = 2});
        document.select(user.cell("Cy", "z"));
        document.selectPair({Axis::Users, 0, 2});
        document.setOption(option::similarityOrder.to(PairOrder::Table));
        user.trigger("page-similarity");
        const Scene before = user.scene();

        user.write("class.csv", header_ + late_ + early_);
        user.waitUntil([&] { return user.scene().ratings.userCount() == 4; });
        QVERIFY(user.scene().settings == before.settings && user.scene().page == PageId::Similarity);
        QCOMPARE(user.scene().options, before.options);
        QVERIFY(user.scene().selection == user.cell("Cy", "z"));
        QVERIFY(user.scene().pair == (Pair{Axis::Users, 1, 3}));
        QVERIFY(!user.window().isWindowModified());
    }

    void waitsOutAFileThatIsMissingOrHalfWritten() {
        Driver user;
        user.open(user.write("class.csv", header_ + early_));
        const Ratings before = user.scene().ratings;
        QVERIFY(QFile::remove(user.path("class.csv")));
        watch(user);
        QVERIFY(warning(user).contains("moved or deleted"));
        user.write("class.csv", header_ + early_ + "Abe,5,5..");
        watch(user);
        QVERIFY(warning(user).contains("cannot be read") && !Driver::dialog());
        user.write("class.csv", header_ + "Ben,1,,3\nCy,2,");
        for (int look = 0; look < 3; ++look) {
            user.window().follower().look();
        }
        QVERIFY(!user.window().background().busy());
        QVERIFY(user.scene().ratings.sameAs(before));

        user.write("class.csv", header_ + early_ + late_);
        watch(user);
        QCOMPARE(user.scene().ratings.userCount(), 4);
        QCOMPARE(warning(user), "");
        user.write("class.csv", header_ + early_);
        watch(user);
        QVERIFY(sameTable(user.scene().ratings, before));
    }

    void asksBeforeLettingEditsGo() {
        for (const bool keeps : {true, false}) {
            Driver user;
            user.open(user.write("class.csv", header_ + early_));
            user.trigger("add-item");
            user.write("class.csv", header_ + early_ + late_);
            watch(user);
            QVERIFY(user.message().contains("class.csv has changed"));
            user.answer(keeps ? "Keep my edits" : "Reload");
            QCOMPARE(user.scene().ratings.itemCount(), keeps ? 4 : 3);
            user.write("class.csv", header_ + early_ + late_ + "Ed,1,1,\n");
            watch(user);
            QVERIFY(!Driver::dialog());
            QCOMPARE(user.scene().ratings.userCount(), keeps ? 3 : 5);
            user.trigger("undo");
            watch(user);
            QCOMPARE(user.scene().ratings.userCount(), 5);
        }
    }

    void waitsForACellToBeTyped() {
        Driver user;
        user.open(user.write("class.csv", header_ + early_));
        user.clickCell({0, 1});
        user.type("4");
        user.write("class.csv", header_ + late_ + early_);
        watch(user);
        user.press(Qt::Key_Return);
        watch(user);
        user.answer("Keep my edits");
        QCOMPARE(user.scene().ratings.at(user.cell("Ben", "y")), 4.0);
    }

    void waitsForALessonToEnd() {
        Driver user;
        user.open(user.write("class.csv", header_ + early_));
        user.trigger("page-learn");
        user.find<LearnPage>().openLesson(lessonsIn(builtInLessons)[0].path);
        user.settle();
        user.write("class.csv", header_ + early_ + late_);
        watch(user);
        QVERIFY(user.window().document().isBorrowed());
        user.click(user.find<QWidget>("lesson-leave"));
        watch(user);
        QCOMPARE(user.scene().ratings.userCount(), 4);
    }

    void letsGoOfAFileThatIsNoLongerOpen() {
        Driver user;
        user.open(user.write("class.csv", header_ + early_));
        user.trigger("new");
        user.write("class.csv", header_ + early_ + late_);
        watch(user);
        QVERIFY(user.scene().ratings.empty());
    }
};

LACUNA_TEST(FollowingTest)

} // namespace lacuna::test

#include "following_test.moc"
