#include "model/core/text.h"
#include "model/methods/catalogue.h"
#include "model/predictors/predictor.h"
#include "tests/reference/neighbours.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"
#include "tests/views/page_rig.h"
#include "tests/views/rendered.h"
#include "views/page/figure_export.h"
#include "views/working/article_scroller.h"
#include "views/working/working_panel.h"

#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSize>
#include <QTemporaryDir>

namespace lacuna::test {
namespace {

/// Frank and Batman, which the workshop that the table comes from works out as 3.
struct WorkingRig : PageRig<WorkingPanel> {
    UsedCells lit;
    bool hidden = false;

    WorkingRig() : PageRig({.ratings = melbourne(), .settings = {.k = 3}, .selection = Cell{5, 2}}) {
        QObject::connect(&page, &WorkingPanel::cellsLit, [this](const UsedCells& cells) { lit = cells; });
        QObject::connect(&page, &WorkingPanel::resultHidden, [this](bool now) { hidden = now; });

        page.resize(330, 600);
        page.activateWindow();
        page.setFocus();
        settle();
    }

    void press(Qt::Key key) {
        QTest::keyClick(QApplication::focusWidget(), key);
        settle();
    }

    void trigger(const QString& command) {
        page.findChild<QAction*>(command)->trigger();
        settle();
    }
};

void checkInsideItsColumn(const Article& article, int em, int width) {
    for (const auto& [box, gap] : typeset(article, fontAt(QApplication::font(), em), width)) {
        std::vector<QRectF> taken;
        for (const Box::Run& run : box.runs) {
            const double wide = QFontMetricsF(run.font).horizontalAdvance(run.text.trimmed());
            const double tall = 0.6 * run.font.pixelSize();
            const QRectF area = QRectF(run.at.x(), run.at.y() - tall, wide, tall).adjusted(1, 0, -1, 0);
            QVERIFY2(area.left() >= 0 && area.right() <= width, qPrintable(run.text));
            QVERIFY2(area.top() >= -box.ascent && area.bottom() <= box.descent, qPrintable(run.text));
            QVERIFY2(std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(area); }),
                     qPrintable(run.text));
            taken.push_back(area);
        }
        for (const Box::Shape& shape : box.shapes) {
            QVERIFY(shape.path.boundingRect().right() <= width + 1);
        }
    }
}

} // namespace

class WorkingPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExportedWorkingIsWhole() {
        const QTemporaryDir folder;
        PageRig<WorkingPanel> rig(
            {.ratings = melbourne(), .selection = cellOf(melbourne(), "Frank", "Batman")});
        rig.page.resize(360, 400);
        rig.settle();
        const QSize before = rig.page.figure()->size();
        exportFigure(*rig.page.figure(), folder.filePath("working.pdf"));
        QCOMPARE(rig.page.figure()->size(), before);

        const QImage page = renderedPdf(folder.filePath("working.pdf"), rig.page.logicalDpiX());
        const ArticleView& steps = rig.shown<ArticleView>("workingSteps");
        QVERIFY(steps.height() > 2 * before.height() && page.height() > steps.height());
        QVERIFY(contrastWithin(page, {20, page.height() - 60, page.width() - 40, 45}) > 100);
    }
    void explainsTheCellOrElseThePair() {
        WorkingRig rig;
        QVERIFY(rig.page.text().contains("Result: 3.00"));
        rig.scene.settings.method = Method::ItemBased;
        rig.settle();
        QVERIFY(rig.page.text().contains("Result: 3.29"));
        rig.scene.pair = Pair{Axis::Users, 5, 0};
        rig.settle();
        rig.trigger("decimals3");
        QVERIFY(rig.page.text().contains("Frank and Anne\nResult: 0.245"));
        QVERIFY(rig.shown<ArticleView>("workingSteps").accessibleDescription().contains("1 / (1 + √9.5)"));
    }

    void followsTheModelThatThePageShows() {
        WorkingRig rig;
        for (const auto& [page, word] :
             {std::pair(PageId::Clusters, "centre"), std::pair(PageId::Factorisation, "row of U")}) {
            QVERIFY(!rig.page.text().contains(word));
            rig.scene.page = page;
            rig.settle();
            QVERIFY(rig.page.text().contains(word));
        }
    }

    void stepsByKeyboardAndKeepsTheResultForLast() {
        WorkingRig rig;
        rig.press(Qt::Key_F9);
        const std::vector<Step> steps = rig.page.explanation()->steps;
        for (const Step& step : steps) {
            QVERIFY(rig.hidden && rig.page.text().contains("Result: ?") &&
                    !rig.page.text().contains(step.title));
            rig.press(&step == steps.data() ? Qt::Key_F8 : Qt::Key_Space);
            QVERIFY(rig.page.text().contains(step.title));
            QVERIFY(!rig.lit.empty() && rig.lit == step.cells);
        }
        QVERIFY(!rig.hidden && rig.page.text().contains("Result: 3.00"));
        rig.press(Qt::Key_F7);
        QVERIFY(rig.hidden);
        rig.press(Qt::Key_F9);
        QVERIFY(!rig.hidden && rig.lit.empty());
    }

    void anotherCellStartsAgainUnlessALessonSetTheStep() {
        WorkingRig rig;
        rig.scene.options["working/step"] = 2;
        rig.scene.selection = Cell{0, 1};
        rig.settle();
        QCOMPARE(rig.text("stepPosition"), "Step 2 of 4");
        rig.click("nextStepButton");
        rig.scene.selection = Cell{5, 2};
        rig.settle();
        QCOMPARE(rig.scene.options["working/step"], 0);
    }

    void roundsAsItGoes() {
        WorkingRig rig;
        rig.scene.settings.similarity = Measure::Method2;
        rig.settle();
        rig.trigger("decimals1");
        rig.trigger("roundAsItGoes");
        // Three similarities that each round to 0.3 leave the plain mean of 3, 2 and 3; in full it is 2.65.
        QVERIFY(rig.page.text().contains("(0.3 + 0.3 + 0.3) ≈ 2.7"));
    }

    void copiesTextAndLatex() {
        WorkingRig rig;
        rig.trigger("copyWorkingText");
        QCOMPARE(QApplication::clipboard()->text(), rig.page.text());
        rig.trigger("copyWorkingLatex");
        QVERIFY(QApplication::clipboard()->text().contains(R"(\dfrac{1}{1 + \sqrt{9.5}})"));
    }

    void keepsItsPlaceWhileKIsDragged() {
        WorkingRig rig;
        rig.scene.settings.k = 6;
        rig.settle();
        QScrollBar& bar = *rig.page.findChild<ArticleScroller*>()->verticalScrollBar();
        bar.triggerAction(QScrollBar::SliderToMaximum);
        const int place = bar.value();
        for (const int k : {1, 6}) {
            rig.scene.settings.k = k;
            rig.settle();
            QVERIFY(rig.page.text().contains(
                "Result: " + fixedText(reference::prediction(melbourne(), {5, 2}, rig.scene.settings), 2)));
            QTRY_COMPARE(bar.value() == place, k == 6);
        }
    }

    void aStepShowsItsAnswerAndAnotherTableStartsAtTheTop() {
        WorkingRig rig;
        rig.page.resize(330, 300);
        rig.scene.options["working/step"] = 2;
        rig.settle();
        const QScrollBar& bar = *rig.page.findChild<ArticleScroller*>()->verticalScrollBar();
        QTRY_VERIFY(bar.value() > 0 && bar.value() == bar.maximum());
        rig.scene.ratings = randomTable(9, 7, 0.7, 5);
        rig.settle();
        QVERIFY(bar.maximum() > 0);
        QCOMPARE(bar.value(), 0);
    }

    void saysWhatToDoWithNoTable() {
        WorkingRig rig;
        rig.scene = {};
        rig.settle();
        QVERIFY(rig.page.text().startsWith("Choose a cell"));
        QVERIFY(std::ranges::none_of(rig.page.actions(), &QAction::isEnabled));
    }

    void aNarrowTableBreaksItsNamesAndNotItsNumbers() {
        Article article;
        article.add(
            Listing{{"", "D", "sim"}, {{{QString("Shawshank Redemption, The (1994)")}, {254.17}, {0.059}}}},
            2);
        for (int width = 120; width < 300; width += 10) {
            const Box table = typeset(article, fontAt(QApplication::font(), 13), width)[0].box;
            QCOMPARE(std::ranges::count(table.runs, QString("0.059"), &Box::Run::text), 1);
        }
    }

    void nothingIsClippedOrOverlaps() {
        applyTheme(Appearance::Light);
        const Ratings large = randomTable(40, 30, 0.5, 1);
        const Ratings wordy = melbourne().withNames(
            Names({"<b>x</b>", QString(70, 'W'), "C", "D", "E",
                   "Maximiliana Featherstonehaugh-Cholmondeley the Third", "G"}),
            Names({"a", "b", "Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb", "d", "e",
                   "f"}));
        std::vector<Settings> cases{{.centre = Centre::Baseline},
                                    {.method = Method::Factorisation, .solver = Solver::Bayes, .epochs = 10}};
        for (const Choice& method : settingNamed("method").choices) {
            cases.push_back(changed({}, {{"method", method.name}}));
        }
        for (const Choice& measure : settingNamed("similarity").choices) {
            cases.push_back(changed({}, {{"similarity", measure.name}}));
        }
        for (const Settings& settings : cases) {
            checkInsideItsColumn(articleOf(fit(large, settings)->explain({5, 2}), 6), 22, 330);
            checkInsideItsColumn(articleOf(fit(wordy, settings)->explain({5, 2})), 13, 240);
        }
    }
};

LACUNA_TEST(WorkingPanelTest)

} // namespace lacuna::test

#include "working_panel_test.moc"
