#include "model/core/error.h"
#include "model/studies/table/cell_look.h"
#include "tests/support/registry.h"
#include "tests/support/tables.h"
#include "tests/views/page_rig.h"
#include "views/look/colour_scale.h"
#include "views/look/icons.h"
#include "views/look/labels.h"
#include "views/look/long_names.h"
#include "views/look/segmented_control.h"
#include "views/page/card.h"
#include "views/table/cell_painter.h"

#include <QAbstractButton>
#include <QMenu>
#include <QMessageBox>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTextDocument>

namespace lacuna::test {

class LookTest : public QObject {
    Q_OBJECT

    /// Relative luminance and contrast ratio, as WCAG 2 defines them.
    static double luminance(const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

    static double contrast(const QColor& one, const QColor& other) {
        return (std::max(luminance(one), luminance(other)) + 0.05) /
               (std::min(luminance(one), luminance(other)) + 0.05);
    }

    /// Between the commonest colour in the middle of the cell and the one least like it.
    static double paintedContrast(const CellLook& look) {
        QImage picture(240, 100, QImage::Format_RGB32);
        picture.setDevicePixelRatio(4);
        picture.fill(theme().surface);
        QPainter painter(&picture);
        paintCell(painter, {0, 0, 60, 25}, look, {0, 9});
        std::map<QRgb, int> counts;
        for (int y = 26; y < 74; ++y) {
            for (int x = 94; x < 146; ++x) {
                ++counts[picture.pixel(x, y)];
            }
        }
        const QColor ground =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        double most = 1;
        for (const auto& [colour, count] : counts) {
            most = std::max(most, contrast(colour, ground));
        }
        return most;
    }

    /// CIE L*, from 0 to 100.
    static double lightness(ColourMap map, double share) {
        return 116 * std::cbrt(luminance(colourAlong(map, share))) - 16;
    }

private Q_SLOTS:
    void init() {
        applyTheme(Appearance::Light);
        setLargeType(false);
    }

    void textIsReadableInBothThemes() {
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            applyTheme(appearance);
            for (int role = 0; role < int(ColourRole::FirstGroup); ++role) {
                QVERIFY2(contrast(colourOf(ColourRole(role)), theme().surface) >= 4.5,
                         qPrintable(colourOf(ColourRole(role)).name()));
            }
            for (const ColourMap map : {ColourMap::Sequential, ColourMap::Diverging}) {
                for (int step = 0; step <= 100; ++step) {
                    const QColor cell = colourAlong(map, step / 100.0);
                    QVERIFY2(contrast(textOn(cell), cell) >= 4.5, qPrintable(cell.name()));
                }
            }
        }
    }

    void textOnEveryKindOfCellIsReadable() {
        const Prediction fallback{8, 0, Fallback::NoNeighbour};
        std::vector<CellLook> looks{{.guess = Prediction{8}}, {.guess = fallback}, {.fill = 8}};
        for (int rating = 0; rating <= 9; ++rating) {
            looks.push_back({.rating = rating});
        }
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            applyTheme(appearance);
            for (CellLook look : looks) {
                for (int state = 0; state < 16; ++state) {
                    look.decimals = 0;
                    look.stale = state & 1;
                    look.inRange = state & 2;
                    look.faded = state & 4;
                    look.selected = state & 8;
                    QVERIFY2(paintedContrast(look) >= 4.5,
                             qPrintable(QString("%1 in state %2").arg(look.text()).arg(state)));
                }
            }
        }
    }

    void mapsStepEvenlyInLightness() {
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            applyTheme(appearance);
            const double whole = lightness(ColourMap::Sequential, 1) - lightness(ColourMap::Sequential, 0);
            QVERIFY(std::abs(whole) > 55);
            for (int tenth = 0; tenth < 10; ++tenth) {
                const double share = tenth / 10.0;
                LACUNA_NEAR(lightness(ColourMap::Sequential, share + 0.1) -
                                lightness(ColourMap::Sequential, share),
                            whole / 10, 1.7);
                LACUNA_NEAR(lightness(ColourMap::Diverging, share),
                            lightness(ColourMap::Diverging, 1 - share), 4);
            }
        }
    }

    void anOutlierDoesNotFlattenAScale() {
        std::vector<double> values{1, qInf(), qQNaN()};
        for (int step = 0; step < 200; ++step) {
            values.push_back(0.01 + step * 0.0001);
        }
        const ColourScale scale = ColourScale::robust(values);
        QCOMPARE(scale.low, 0.01);
        LACUNA_NEAR(scale.high, 0.03, 0.001);
        QVERIFY(scale.cutHigh && !scale.cutLow);
        QCOMPARE(scale.colour(qInf()), scale.colour(scale.high));
    }

    void ordinaryValuesKeepTheirWholeRange() {
        const ColourScale stars = ColourScale::robust(std::vector{1.0, 3.0, 3.0, 4.0, 4.0, 5.0});
        QVERIFY(stars.low == 1 && stars.high == 5 && !stars.cutLow && !stars.cutHigh);
        const ColourScale gaps = ColourScale::aroundZero(std::vector{-1.0, 0.5, 2.0});
        QVERIFY(gaps.low == -2 && gaps.high == 2);
        QCOMPARE(ColourScale::robust(std::vector{2.0, 2.0}).shareOf(2), 0.5);
    }

    void labelsAndIconsFollowTheLook() {
        const std::unique_ptr<QLabel> label(plainLabel("<b>x</b>", TextRole::Heading, ColourRole::A));
        const QIcon icon = themedIcon("open");
        const int ordinary = label->font().pixelSize();
        applyTheme(Appearance::Dark);
        setLargeType(true);
        QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(label->palette().color(QPalette::WindowText), theme().a);
        QVERIFY(label->font().pixelSize() >= 1.3 * ordinary);
        const QImage picture = icon.pixmap(48).toImage().convertToFormat(QImage::Format_ARGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                               picture.width() * picture.height());
        QVERIFY(std::ranges::count(pixels, theme().text.rgba()) > 0);
    }

    void aMenuHasAnEdgeAgainstACard() {
        applyTheme(Appearance::Dark);
        QMenu menu;
        menu.addAction("Copy");
        menu.adjustSize();
        QVERIFY(contrast(menu.grab().toImage().pixelColor(0, 5), theme().surface) > 1.8);
    }

    void aMenuSeparatorShowsInTheDark() {
        applyTheme(Appearance::Dark);
        QMenu menu;
        menu.addAction("Copy");
        QAction* separator = menu.addSeparator();
        menu.addAction("Paste");
        menu.adjustSize();
        QCOMPARE(menu.grab().toImage().pixelColor(menu.actionGeometry(separator).center()), theme().border);
    }

    void qtsOwnWarningsTakeTheThemesIcon() {
        const QPixmap shown = QMessageBox(QMessageBox::Warning, "Title", "Text").iconPixmap();
        QVERIFY(!shown.isNull());
        QCOMPARE(shown.toImage(), themedIcon("warning", ColourRole::Warning).pixmap(shown.size()).toImage());
    }

    void tooltipsShowTextAsItIs() {
        QTextDocument shown;
        shown.setHtml(plainTooltip("<b>x</b> a&b\n=1+1 %1"));
        QCOMPARE(shown.toPlainText(), "<b>x</b> a&b\n=1+1 %1");
    }

    void namesThatStartAlikeStayApartWhenCut() {
        const QFontMetrics metrics(fontFor(TextRole::Body));
        const int room = metrics.horizontalAdvance("A long saga of");
        const QStringList cut =
            elidedApart({"A long saga of the sea, part 1", "A long saga of the sea, part 2",
                         "Quite another long story", "Up"},
                        metrics, room);
        QVERIFY(cut[0].endsWith('1') && cut[1].endsWith('2') && cut[2].endsWith("…"));
        QCOMPARE(cut[3], "Up");
        QVERIFY(metrics.horizontalAdvance(cut[0]) <= room);
    }

    void aVeryLongWordWrapsInATitle() {
        const QString title = "Like " + QString(80, 'm');
        const Card card(title, new QWidget);
        const QLabel* label = card.findChildren<QLabel*>().constFirst();
        QCOMPARE(label->text().remove(QChar(0x200b)), title);
        QVERIFY(label->heightForWidth(200) >= 4 * label->fontMetrics().height());
        QCOMPARE(breakable("Ada and Ben"), "Ada and Ben");
    }

    void segmentsReportOnlyTheUsersChoices() {
        SegmentedControl control("View", {{"a", "First"}, {"b", "Second"}, {"c", "Third"}});
        const QSignalSpy chosen(&control, &SegmentedControl::chosen);
        control.show();
        QVERIFY(QTest::qWaitForWindowActive(&control));
        control.setCurrent("c");
        control.setCurrent(0);
        QCOMPARE(control.current(), "a");
        QCOMPARE(chosen.size(), 0);
        auto* second = control.findChild<QAbstractButton*>("b");
        QTest::mouseClick(second, Qt::LeftButton);
        second->setFocus();
        QTest::keyClick(second, Qt::Key_Right);
        QCOMPARE(chosen.size(), 2);
        QCOMPARE(chosen[1][0].toString(), "c");
    }

    void aCardDimsOnlyForSlowWork() {
        QSemaphore gate;
        Background background;
        Job job(background, nullptr);
        Card card("Title", new QWidget);
        card.follow(&job);
        job.start([&](const Progress&) { return gate.tryAcquire(1, 5000); }, [](bool) {});
        QVERIFY(!card.dimmed());
        QTRY_VERIFY(card.dimmed());
        card.showsPartOf(&job);
        QVERIFY(!card.dimmed());
        job.cancel();
        gate.release();
        QVERIFY(card.notice().startsWith("Stopped"));
        const auto labels = card.findChildren<QLabel*>();
        const auto veil = std::ranges::find(labels, card.notice(), &QLabel::text);
        QVERIFY(veil != labels.end());
        QCOMPARE((*veil)->palette().color(QPalette::Window).alpha(), 255);

        job.start([](const Progress&) -> int { throw DataError("No <b>luck</b>."); }, [](int) {});
        QTRY_COMPARE(card.notice(), "No <b>luck</b>.");
        job.start([](const Progress&) { return 1; }, [](int) {});
        QTRY_VERIFY(!card.dimmed());
    }
};

LACUNA_TEST(LookTest)

} // namespace lacuna::test

#include "look_test.moc"
