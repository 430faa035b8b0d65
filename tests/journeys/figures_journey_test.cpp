#include "model/scene/options.h"
#include "tests/journeys/driver.h"
#include "tests/support/registry.h"
#include "tests/views/rendered.h"
#include "views/page/figure_export.h"

#include <QPainter>
#include <QSvgRenderer>

namespace lacuna::test {

class FiguresJourneyTest : public QObject {
    Q_OBJECT

    /// The first place where the picture has something and the drawing has nothing.
    static QString firstLoss(const QImage& picture, const QImage& drawing) {
        constexpr int side = 12;
        for (int y = 0; y < picture.height(); y += side) {
            for (int x = 0; x < picture.width(); x += side) {
                const QRect block(x, y, side, side);
                // Each renderer spaces letters in its own way.
                if (contrastWithin(picture, block) > 100 &&
                    contrastWithin(drawing, block.adjusted(-side, -2, side, 2)) < 40) {
                    return QString("%1, %2").arg(x).arg(y);
                }
            }
        }
        return {};
    }

private Q_SLOTS:
    void vectorsHoldAllThatThePictureDoes_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("view");
        for (const char* page : {"table", "similarity", "clusters", "factorisation", "practice"}) {
            QTest::newRow(page) << page << "";
        }
        for (const auto& [page, views] : {std::pair{"compare", option::compareView.choices()},
                                          {"accuracy", option::accuracyView.choices()}}) {
            for (const Choice& view : views) {
                QTest::addRow("%s %s", page, qPrintable(view.name)) << page << view.name;
            }
        }
    }

    void vectorsHoldAllThatThePictureDoes() {
        QFETCH(QString, page);
        QFETCH(QString, view);
        Driver user;
        if (!view.isEmpty()) {
            user.window().document().setOption(parseOption(page + "/view", view));
        }
        user.trigger("page-" + page);
        QWidget& figure = *user.window().pages().currentPage().figure();
        for (const char* name : {"a.png", "a.pdf", "a.svg"}) {
            exportFigure(figure, user.path(name));
        }
        const QImage sharp(user.path("a.png"));
        const QImage picture = sharp.scaled(sharp.size() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QVERIFY(contrastWithin(picture, picture.rect()) > 100);
        QCOMPARE(firstLoss(picture, renderedPdf(user.path("a.pdf"), figure.logicalDpiX())), "");

        QImage drawing(picture.size(), QImage::Format_RGB32);
        drawing.fill(Qt::white);
        QPainter painter(&drawing);
        QSvgRenderer(user.path("a.svg")).render(&painter);
        QCOMPARE(firstLoss(picture, drawing), "");
    }
};

LACUNA_TEST(FiguresJourneyTest)

} // namespace lacuna::test

#include "figures_journey_test.moc"
