#include "views/page/figure_export.h"

#include "model/core/error.h"
#include "model/io/write.h"
#include "views/look/segmented_control.h"
#include "views/look/theme.h"
#include "views/page/card.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPaintEngine>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSize>
#include <QSplitterHandle>
#include <QSvgGenerator>
#include <QTableWidget>

namespace lacuna {
namespace {

bool isControl(const QWidget* part) {
    if (part->property(headsFigure).toBool()) {
        return false;
    }
    return part->inherits("QLineEdit") || qobject_cast<const QAbstractButton*>(part) ||
           qobject_cast<const QAbstractSlider*>(part) || qobject_cast<const QAbstractSpinBox*>(part) ||
           qobject_cast<const QComboBox*>(part) || qobject_cast<const QSplitterHandle*>(part) ||
           qobject_cast<const SegmentedControl*>(part);
}

/// A widget of a figure: where it starts, and how much of it its parents let show.
struct FigurePart {
    QWidget* widget = nullptr;
    QPoint origin;
    QRect room;
};

/// A part, then all that is drawn over it. Each is painted apart, since Qt clips children to their parents
/// only on a screen.
QList<FigurePart> partsWithin(const FigurePart& parent) {
    QList<FigurePart> parts{parent};
    for (QWidget* child : parent.widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const QRect place = child->geometry().translated(parent.origin);
        if (!child->isHidden() && !child->isWindow() && !isControl(child) && place.intersects(parent.room)) {
            parts << partsWithin({child, place.topLeft(), place & parent.room});
        }
    }
    return parts;
}

QList<FigurePart> partsOfFigure(QWidget& figure) {
    return partsWithin({&figure, {}, figure.rect()});
}

/// How much more height a working or a table of results in the figure needs, to show whole.
int heightOutOfSight(const QWidget& figure) {
    int most = 0;
    for (const QScrollArea* area : figure.findChildren<QScrollArea*>()) {
        most = std::max(most, area->isVisibleTo(&figure) ? area->verticalScrollBar()->maximum() : 0);
    }
    for (const QTableWidget* table : figure.findChildren<QTableWidget*>()) {
        most = std::max(most, table->isVisibleTo(&figure)
                                  ? table->verticalHeader()->length() - table->viewport()->height()
                                  : 0);
    }
    return most;
}

/// Makes the figure tall enough that nothing in it scrolls, for as long as the result lives.
auto unrolled(QWidget& figure) {
    constexpr int tallest = 16'000;
    const QSize size = figure.size();
    // What scrolls may get only a share of each gain.
    for (int round = 0; round < 20 && heightOutOfSight(figure) > 0; ++round) {
        figure.resize(size.width(), std::min(tallest, figure.height() + heightOutOfSight(figure)));
    }
    return qScopeGuard([&figure, size] { figure.resize(size); });
}

void paintFigurePart(QPainter& painter, const FigurePart& part) {
    auto* card = qobject_cast<Card*>(part.widget->parentWidget());
    if (card) {
        card->showHint(false);
    }
    const QRect shown = part.room.translated(-part.origin);
    if (painter.paintEngine()->type() == QPaintEngine::Pdf) {
        // A PDF needs a clip of ours. Each time a widget restores its painter, Qt would shift that clip by
        // the offset given to render, so the viewport moves the part instead.
        painter.setViewport(painter.window().translated(part.origin));
        painter.setClipRect(shown);
        part.widget->render(&painter, shown.topLeft(), shown, {});
    } else {
        part.widget->render(&painter, part.room.topLeft(), shown, {});
    }
    if (card) {
        card->showHint(true);
    }
}

void paintFigure(QWidget& figure, QPaintDevice& device) {
    QPainter painter(&device);
    painter.fillRect(figure.rect(), theme().surface);
    for (const FigurePart& part : partsOfFigure(figure)) {
        paintFigurePart(painter, part);
    }
}

/// The elements that draw one part. `id` keeps their names apart from those of other parts.
QString svgOfPart(const FigurePart& part, const QString& id) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(part.widget->logicalDpiX());
    svg.setSize(part.widget->window()->size());
    QPainter painter(&svg);
    paintFigurePart(painter, part);
    painter.end();

    QString elements = QString::fromUtf8(buffer.data());
    elements.truncate(elements.lastIndexOf("</svg>"));
    return elements.sliced(elements.indexOf("<defs>"))
        .replace("id=\"gradient", "id=\"" + id + "-gradient")
        .replace("\"url(#gradient", "\"url(#" + id + "-gradient");
}

/// QSvgGenerator writes no clipping, so each part is drawn on its own and wrapped in a clip path.
QByteArray svgOfFigure(QWidget& figure) {
    const auto box = [](QRect area) {
        return QString(R"(x="%1" y="%2" width="%3" height="%4")")
            .arg(area.x())
            .arg(area.y())
            .arg(area.width())
            .arg(area.height());
    };
    QString drawing = QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" %1 viewBox="0 0 %2 %3">
<rect %1 fill="%4"/>
)")
                          .arg(box(figure.rect()), QString::number(figure.width()),
                               QString::number(figure.height()), theme().surface.name());
    int count = 0;
    for (const FigurePart& part : partsOfFigure(figure)) {
        const QString id = QString("part%1").arg(++count);
        drawing +=
            QString(
                R"svg(<defs><clipPath id="%1"><rect %2/></clipPath></defs><g clip-path="url(#%1)">%3</g>)svg")
                .arg(id, box(part.room), svgOfPart(part, id));
    }
    return (drawing + "</svg>\n").toUtf8();
}

QImage pictureOfFigure(QWidget& figure) {
    // Twice the screen's detail stays sharp on a slide.
    constexpr int detail = 2;
    QImage picture(figure.size() * detail, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(detail);
    paintFigure(figure, picture);
    return picture;
}

QByteArray encodedFigure(QWidget& figure, const QString& format) {
    const auto rollUp = unrolled(figure);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "png") {
        pictureOfFigure(figure).save(&buffer, "PNG");
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Lacuna");
        pdf.setResolution(figure.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(figure.size()) / figure.logicalDpiX(), QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintFigure(figure, pdf);
    } else if (format == "svg") {
        buffer.write(svgOfFigure(figure));
    } else {
        throw UsageError(QObject::tr("A figure's file name must end in .png, .pdf or .svg."));
    }
    return buffer.data();
}

} // namespace

void exportFigure(QWidget& figure, const QString& path) {
    writeFile(path, encodedFigure(figure, QFileInfo(path).suffix().toLower()));
}

void copyFigure(QWidget& figure) {
    const auto rollUp = unrolled(figure);
    QApplication::clipboard()->setImage(pictureOfFigure(figure));
}

void askToExportFigure(QWidget& figure, const QString& title) {
    static const QRegularExpression separators("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = title.toLower().split(separators, Qt::SkipEmptyParts).join('-').left(60);
    QFileDialog dialog(figure.window(), QObject::tr("Export figure"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({QObject::tr("PNG picture (*.png)"), QObject::tr("PDF document (*.pdf)"),
                           QObject::tr("SVG drawing (*.svg)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile(name.isEmpty() ? "figure" : name);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.chopped(1).right(3)); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        exportFigure(figure, dialog.selectedFiles().constFirst());
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, QObject::tr("Export figure"), error.message(), QMessageBox::Ok,
                        figure.window());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace lacuna
