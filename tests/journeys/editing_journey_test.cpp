#include "tests/journeys/driver.h"
#include "tests/support/registry.h"
#include "views/plots/heatmap.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>

namespace lacuna::test {

class EditingJourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typedFactorsAreEditsAndStayWithTheirOwners() {
        Driver user;
        user.trigger("page-factorisation");
        auto& u = user.shown<Heatmap>("u");
        QTest::mouseClick(&u, Qt::LeftButton, {}, u.rectOf({0, 2}).center().toPoint());
        u.setFocus();
        user.type("7");
        user.press(Qt::Key_Return);
        const auto firstOf = [&](const QString& name) {
            return user.scene().typedFactors->factors.users.row(*user.scene().ratings.users().find(name))[0];
        };
        QCOMPARE(firstOf("Cleo"), 7.0);
        QVERIFY(user.window().isWindowModified());
        user.press(QKeySequence::Undo);
        QVERIFY(!user.scene().typedFactors && !user.window().isWindowModified());
        user.press(QKeySequence::Redo);

        user.trigger("page-table");
        user.clickCell(user.cell("Ada", "Coco"));
        user.trigger("remove-user");
        user.trigger("add-user");
        QCOMPARE(firstOf("Cleo"), 7.0);
        QCOMPARE(firstOf("User 7"), 0.0);
    }
    void init() {
        driver_ = std::make_unique<Driver>();
        driver_->open(melbourne());
        new QAbstractItemModelTester(&driver_->model(), &driver_->model());
    }

    void cleanup() { driver_.reset(); }

    void typingChangesThePredictions() {
        Driver& user = *driver_;
        user.choose("method", "user-mean");
        const Cell gap = user.cell("Chris", "Spiderman");
        QCOMPARE(user.textOf(gap), "3.25");
        user.clickCell(user.cell("Chris", "Batman"));
        user.type("4,5");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf(user.cell("Chris", "Batman")), "4.5");
        QCOMPARE(user.textOf(gap), "3.63"); // 14.5 / 4, rounded half up
        QVERIFY(user.scene().selection == user.cell("Dave", "Batman"));
        QVERIFY(user.window().isWindowModified());

        user.press(QKeySequence::Undo);
        QCOMPARE(user.textOf(gap), "3.25");
        QVERIFY(user.scene().selection == user.cell("Chris", "Batman"));
        QVERIFY(!user.window().isWindowModified());
        user.press(QKeySequence::Redo);
        QCOMPARE(user.textOf(gap), "3.63");
    }

    void guessesThatArriveDoNotWipeTyping() {
        Driver& user = *driver_;
        user.clickCell({0, 0});
        user.type("2");
        user.window().document().setSettings({.k = 1});
        user.settle();
        user.type(".5");
        user.press(Qt::Key_Tab);
        QCOMPARE(user.scene().ratings.at({0, 0}), 2.5);
        QVERIFY(user.scene().selection == (Cell{0, 1}));
    }

    void leavingThePageKeepsWhatWasTyped() {
        Driver& user = *driver_;
        user.clickCell({0, 0});
        user.type("1");
        user.press(QKeySequence("Ctrl+2"));
        QCOMPARE(user.scene().page, PageId::Compare);
        QCOMPARE(user.scene().ratings.at({0, 0}), 1.0);
    }

    void aTypoIsRefusedByName() {
        Driver& user = *driver_;
        user.clickCell({0, 0});
        const QPoint corner = user.table().mapToGlobal(QPoint());
        user.type("3..5");
        user.press(Qt::Key_Return);
        QCOMPARE(user.table().mapToGlobal(QPoint()), corner);
        QVERIFY(user.find<QLabel>("remark").isVisible());
        QVERIFY(user.find<QLabel>("remark").text().contains("3..5"));
        QVERIFY(sameTable(user.scene().ratings, melbourne()));
    }

    void aRatingOffTheScaleIsKeptAndPointedOut() {
        Driver& user = *driver_;
        const QLabel& remark = user.find<QLabel>("remark");
        for (const int typed : {3, 44}) {
            user.clickCell({0, 0});
            user.type(QString::number(typed));
            user.press(Qt::Key_Return);
            QCOMPARE(user.scene().ratings.at({0, 0}), typed);
            QCOMPARE(remark.isVisible(), typed == 44);
        }
        QVERIFY(remark.text().startsWith("44 lies outside"));
        user.press(QKeySequence::Undo);
        QVERIFY(!remark.isVisible());
    }

    void copiesClearsAndPastesARange() {
        Driver& user = *driver_;
        user.clickCell({0, 0});
        user.clickCell({1, 1}, Qt::ShiftModifier);
        user.press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "3\t\n4\t3.5\n");
        user.press(QKeySequence::Delete);
        QCOMPARE(user.scene().ratings.size(), melbourne().size() - 3);

        user.clickCell({6, 5});
        user.press(QKeySequence::Paste);
        QCOMPARE(user.model().rowCount(), 8);
        QCOMPARE(user.textOf(user.cell("User 8", "Item 7")), "3.5");
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QVERIFY(sameTable(user.scene().ratings, melbourne()));
    }

    void editsFollowTheSortedOrder() {
        Driver& user = *driver_;
        user.trigger("sort-name");
        QCOMPARE(user.model().headerData(0, Qt::Horizontal).toString(), "Ant-Man");
        user.clickCell(user.cell("Anne", "Ant-Man"));
        QApplication::clipboard()->setText("1\t2");
        user.press(QKeySequence::Paste);
        QCOMPARE(user.scene().ratings.at(user.cell("Anne", "Ant-Man")), 1.0);
        QCOMPARE(user.scene().ratings.at(user.cell("Anne", "Batman")), 2.0);
    }

    void copiesALargeRangeAndPastesOneRatingOverIt() {
        Driver& user = *driver_;
        user.window().document().open({.ratings = randomTable(120, 100, 0.5, 1)});
        user.clickCell({0, 0});
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text().count('\t'), 120 * 99);
        QApplication::clipboard()->setText("2\n");
        user.press(QKeySequence::Paste);
        QVERIFY(user.scene().ratings.size() == 120 * 100 && user.scene().ratings.range() == (Scale{2, 2}));
    }

    void altAndArrowsFollowTheSortedOrder() {
        Driver& user = *driver_;
        user.trigger("sort-name");
        user.clickCell(user.cell("Anne", "Ant-Man"));
        user.trigger("previous-item");
        user.trigger("next-item");
        QVERIFY(user.scene().selection == user.cell("Anne", "Batman"));
    }

    void everyStructuralEditUndoes() {
        Driver& user = *driver_;
        user.trigger("add-user");
        QVERIFY(user.scene().selection->user == 7);
        user.trigger("rename-user");
        user.shown<QLineEdit>("name").setText("<b>x</b> & 李");
        user.press(Qt::Key_Return);
        QCOMPARE(user.model().headerData(7, Qt::Vertical).toString(), "<b>x</b> & 李");
        QVERIFY(user.model().index(7, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;x"));
        user.clickCell(user.cell("Bob", "Batman"));
        user.trigger("remove-item");
        QVERIFY(!user.scene().ratings.items().find("Batman"));
        user.trigger("transpose");
        QCOMPARE(user.textOf(user.cell("Iron Man", "Bob")), "4");
        QVERIFY(user.scene().selection == user.cell("Spiderman", "Bob"));

        const Ratings edited = user.scene().ratings;
        for (int step = 0; step < 4; ++step) {
            user.trigger("undo");
        }
        QVERIFY(sameTable(user.scene().ratings, melbourne()));
        for (int step = 0; step < 4; ++step) {
            user.trigger("redo");
        }
        QVERIFY(sameTable(user.scene().ratings, edited));
    }

    void aNewTableIsTypedWithoutTheMouse() {
        Driver& user = *driver_;
        user.press(QKeySequence::New);
        user.press(QKeySequence("Alt+U"));
        user.type("Ann\tBo\tAnn\tCy\tDi\tEd\tFlo\t");
        user.press(QKeySequence("Alt+I"));
        user.type("A\tB\tC\tD\tE\tF\t");
        user.type("17\t\t20\t\t\t18.5\t8.5\r\r3");
        user.press(QKeySequence("Ctrl+Shift+U"));
        user.type("1\t");
        user.press(QKeySequence("Alt+U"));
        user.type("Gil\r");
        user.press(QKeySequence("Alt+I"));
        user.type("never");
        user.press(Qt::Key_Escape);
        QVERIFY(sameTable(user.scene().ratings, table("user,A,B,C,D,E,F\nAnn,17,,20,,,18.5\nBo,8.5,,,,,\nCy,,"
                                                      ",,,,\nDi,3,,,,,\nEd,,,,,,\nFlo,,,,,,\nGil,1,,,,,")));
        QVERIFY(user.table().hasFocus());
        user.press(Qt::Key_F6);
        QVERIFY(!user.table().hasFocus());
    }

    void decimalsFollowWhatIsTyped() {
        Driver& user = *driver_;
        user.press(QKeySequence::New);
        user.type("0.001\t0.004\t");
        user.choose("method", "user-mean");
        user.trigger("table/filled");
        QCOMPARE(user.textOf({0, 2}), "0.0025");
    }

    void aTableCanBeEmptiedAndBuiltAgain() {
        Driver& user = *driver_;
        user.trigger("new");
        user.table().selectAll();
        user.trigger("remove-user");
        QVERIFY(!user.scene().selection);
        QVERIFY(!user.find<QAction>("remove-user").isEnabled());
        user.trigger("add-user");
        user.type("4");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf({0, 1}), "");
        user.press(QKeySequence("Ctrl+I"));
        QCOMPARE(user.textOf({0, 1}), "(4.00)");
    }

    void aLessonLeavesTheUsersWorkAlone() {
        Driver& user = *driver_;
        Document& document = user.window().document();
        user.clickCell({0, 0});
        user.press(QKeySequence::Delete);
        document.borrow({.ratings = table("user,x\nA,1\nB,2")});
        user.settle();
        QVERIFY(!user.find<QAction>("undo").isEnabled());
        user.clickCell({1, 0});
        user.press(QKeySequence::Delete);
        QVERIFY(document.hasUnsavedEdits());
        document.restore();
        user.trigger("undo");
        QVERIFY(sameTable(user.scene().ratings, melbourne()));
    }

private:
    std::unique_ptr<Driver> driver_;
};

LACUNA_TEST(EditingJourneyTest)

} // namespace lacuna::test

#include "editing_journey_test.moc"
