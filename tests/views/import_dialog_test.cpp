#include "tests/model/reading_support.h"
#include "tests/support/archives.h"
#include "tests/support/registry.h"
#include "views/import/import_dialog.h"
#include "views/page/background.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace lacuna::test {

class ImportDialogTest : public QObject {
    Q_OBJECT

    Background background_;
    Source source_;
    std::unique_ptr<ImportDialog> dialog_;

    template <typename Widget>
    Widget* child(const QString& name) const {
        return dialog_->findChild<Widget*>(name);
    }

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return !background_.busy(); }, 20'000));
        // Layouts follow a turn of the event loop behind.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }

    void open(const QByteArray& bytes) {
        source_ = {{}, bytes};
        dialog_ = std::make_unique<ImportDialog>(background_, source_);
        new QAbstractItemModelTester(child<QTableView>("importCells")->model(), dialog_.get());
        dialog_->show();
        settle();
    }

    void pick(const QString& name, const QString& entry) {
        auto* box = child<QComboBox>(name);
        QVERIFY2(box->isEnabled() && box->findText(entry) >= 0, qPrintable(entry));
        Q_EMIT box->activated(box->findText(entry));
        settle();
    }

    void giveRole(int row, int column, const QString& box, const QString& role) {
        auto* view = child<QTableView>("importCells");
        view->setCurrentIndex(view->model()->index(row, column));
        pick(box, role);
    }

    /// What Open would give, or the problem on show.
    QString outcome() const {
        return child<QPushButton>("importOpen")->isEnabled() ? outcomeOf(source_, dialog_->options())
                                                             : child<QLabel>("importProblem")->text();
    }

private Q_SLOTS:
    void cleanup() { dialog_.reset(); }

    void columnsCanBeGivenRoles() {
        open(",s,d,age,y\n1,1,1002,2,5\n2,1,1050,2,2\n3,2,1002,4,3\n");
        LACUNA_SAYS(outcome(), "far larger than the others");
        giveRole(0, 1, "importColumnRole", "User");
        LACUNA_SAYS(outcome(), "No column has the role Item or Ratings yet");
        const QPoint place = child<QComboBox>("importColumnRole")->mapTo(dialog_.get(), QPoint());
        giveRole(0, 2, "importColumnRole", "Item");
        LACUNA_SAYS(outcome(), "No column has the role Ratings yet");
        giveRole(0, 4, "importColumnRole", "Ratings");
        QCOMPARE(outcome(), "1/1002=5 1/1050=2 2/1002=3");
        QCOMPARE(child<QComboBox>("importColumnRole")->mapTo(dialog_.get(), QPoint()), place);
        LACUNA_SAYS(child<QLabel>("importSummary")->text(), "2 users, 2 items and 3 ratings, from 2 to 5");
        giveRole(0, 1, "importColumnRole", "Item");
        QCOMPARE(outcome(), "1002/1=5 1002/2=3 1050/1=2");
    }

    void equalRatingsAreGivenNoRange() {
        open("user,Dune\nAda,4\n");
        QCOMPARE(child<QLabel>("importSummary")->text(), "1 user, 1 item and 1 rating of 4");
    }

    void rowsAndColumnsCanBeLeftOut() {
        open("user,x,y,z\nA,4,2,1\nB,3..5,1,\nC,,5,2\n");
        LACUNA_SAYS(outcome(), "3..5");
        giveRole(2, 0, "importLineRole", "Left out");
        giveRole(0, 3, "importColumnRole", "Left out");
        QCOMPARE(outcome(), "A/x=4 A/y=2 C/y=5");
        QTest::mouseClick(child<QPushButton>("importRestart"), Qt::LeftButton);
        settle();
        LACUNA_SAYS(outcome(), "3..5");
    }

    void aDoubtfulHeaderCanBeSettled() {
        open("A,1,2,3\nB,4,,1\nC,2,5,\n");
        giveRole(0, 0, "importLineRole", "Header");
        QCOMPARE(outcome(), "B/1=4 B/3=1 C/1=2 C/2=5");
        giveRole(0, 0, "importLineRole", "Data");
        QCOMPARE(outcome(), "A/1=1 A/2=2 A/3=3 B/1=4 B/3=1 C/1=2 C/2=5");
    }

    void notesCanBeReversed() {
        open("user,x,y\nA,4,0\nB,1,5\nC,0,0\n");
        QCOMPARE(outcome(), "A/x=4 B/x=1 B/y=5");
        QTest::mouseClick(child<QPushButton>("reverse-missing"), Qt::LeftButton);
        settle();
        QCOMPARE(outcome(), "A/x=4 A/y=0 B/x=1 B/y=5 C/x=0 C/y=0");
        auto* missing = child<QComboBox>("import-missing");
        QCOMPARE(missing->currentText(), "No number");
        missing->lineEdit()->selectAll();
        QTest::keyClicks(missing, "4,5");
        QTest::keyPress(missing, Qt::Key_Return);
        settle();
        QCOMPARE(outcome(), "A/y=0 B/x=1 C/x=0 C/y=0");
        QVERIFY(dialog_->isVisible());
    }

    void eachQuestionHasButtonsThatAnswerIt() {
        open("user,x,y,I plan ahead\nA,4,-1,2\nB,,5,3\n");
        LACUNA_SAYS(outcome(), "\"I plan ahead\" look like answers");
        QTest::mouseClick(child<QPushButton>("answer-drop-columns"), Qt::LeftButton);
        settle();
        LACUNA_SAYS(outcome(), "It has -1 in 1 of 3 cells");
        QTest::mouseClick(child<QPushButton>("answer-missing"), Qt::LeftButton);
        settle();
        QCOMPARE(outcome(), "A/x=4 B/y=5");
        QVERIFY(!child<QPushButton>("answer-missing"));
    }

    void wordsCanBeGivenNumbers() {
        open("user,x,y\nA,good,bad\nB,pass,good\n");
        QCOMPARE(dialog_->focusWidget(), child<QLineEdit>("word-bad"));
        for (const auto& [word, typed] : {std::pair("good", "4.5"), {"bad", "1"}, {"pass", "NA"}}) {
            QTest::keyClicks(child<QLineEdit>(QString("word-") + word), typed);
            settle();
        }
        QCOMPARE(outcome(), "A/x=4.5 A/y=1 B/y=4.5");
    }

    void fileAndEncodingCanBeChosen() {
        open(zipped({{"a.csv", "user,x\nA,1\n"}, {"b.csv", "user,x\nZo\x91,2\n"}}));
        pick("import-sheet", "b.csv");
        LACUNA_SAYS(outcome(), "Line 2 is not UTF-8");
        pick("import-encoding", "Mac Roman");
        QCOMPARE(outcome(), "Zoë/x=2");
    }
};

LACUNA_TEST(ImportDialogTest)

} // namespace lacuna::test

#include "import_dialog_test.moc"
