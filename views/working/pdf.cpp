#include "views/working/pdf.h"

#include "views/working/typesetter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>

namespace lacuna {
namespace {

// 20 pixels at 144 to the inch is 10 points.
constexpr int pdfResolution = 144;
constexpr int pdfEm = 20;

bool isPageBreak(const Block& block) {
    return std::holds_alternative<PageBreak>(block);
}

/// The room that a block needs below it: a heading stays with what follows, and a section that is short
/// enough stays whole.
double roomToStart(const Article& article, const std::vector<SetBlock>& set, std::size_t first, double page) {
    const auto* heading = std::get_if<Heading>(&article.blocks[first]);
    double height = set[first].box.height();
    double opening = height;
    for (std::size_t at = first + 1; heading && at < set.size(); ++at) {
        const auto* next = std::get_if<Heading>(&article.blocks[at]);
        if (next && next->level <= heading->level) {
            break;
        }
        height += set[at].gap + set[at].box.height();
        opening = at <= first + 2 ? height : opening;
    }
    return heading && heading->level == Heading::Level::Section && height < 0.6 * page ? height : opening;
}

} // namespace

QByteArray toPdf(const Article& article, const QFont& font, const Progress& progress) {
    const Theme paper{.surface = Qt::white,
                      .text = Qt::black,
                      .muted = {85, 90, 100},
                      .accent = {40, 60, 130},
                      .onAccent = Qt::white};
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(article.title);
    writer.setCreator("Lacuna");
    writer.setResolution(pdfResolution);
    writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {22, 18, 22, 12}, QPageLayout::Millimeter});
    QPainter painter(&writer);
    BoxPainter boxes(painter, paper);
    const double bottom = writer.height() - 2.5 * pdfEm;
    int pages = 0;
    double y = 0;
    const auto startPage = [&] {
        if (pages > 0) {
            writer.newPage();
        }
        const Box number = textBox(article.title + " · " + QString::number(++pages),
                                   fontAt(font, 0.85 * pdfEm), Tone::Faint, writer.width());
        boxes.paint(number, {(writer.width() - number.width) / 2, writer.height() - number.descent});
        y = 0;
    };

    // Each run between page breaks is set by itself, which keeps memory small and cancelling quick.
    for (auto from = article.blocks.begin(); from != article.blocks.end();) {
        progress.report(double(from - article.blocks.begin()) / double(article.blocks.size()));
        const auto to = std::find_if(from, article.blocks.end(), isPageBreak);
        const Article run{{}, {from, to}};
        const std::vector<SetBlock> set = typeset(run, fontAt(font, pdfEm), writer.width());
        for (std::size_t at = 0; at < set.size(); ++at) {
            y += set[at].gap;
            if (at == 0 || y + roomToStart(run, set, at, bottom) > bottom) {
                startPage();
            }
            boxes.paint(set[at].box, {0, y + set[at].box.ascent});
            y += set[at].box.height();
        }
        from = std::find_if_not(to, article.blocks.end(), isPageBreak);
    }
    painter.end();
    return file.data();
}

} // namespace lacuna
