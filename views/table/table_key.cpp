#include "views/table/table_key.h"

#include "views/look/theme.h"
#include "views/table/cell_painter.h"

#include <QPainter>

namespace lacuna {
namespace {

struct KeyEntry {
    CellLook look;
    QString meaning;
};

std::vector<KeyEntry> keyEntries(const RatingsModel& model) {
    const TableMarks& marks = model.marks();
    const double known = model.ratings().range().high;
    const Prediction guess{model.ratings().mean()};
    std::vector<KeyEntry> entries;
    if (!model.ratings().empty()) {
        entries.push_back({{.rating = known}, QObject::tr("known")});
    }
    if (marks.heldOut.byCell) {
        entries.push_back({{.rating = known, .guess = guess}, QObject::tr("held out: truth, guess")});
    }
    if (!marks.imputed.byCell) {
        entries.push_back({{}, QObject::tr("missing")});
    } else {
        entries.push_back({{.guess = guess}, QObject::tr("imputed")});
    }
    const auto isFallback = [](const auto& entry) { return entry.second.isFallback(); };
    if (marks.imputed.byCell && std::ranges::any_of(*marks.imputed.byCell, isFallback)) {
        entries.push_back({{.guess = Prediction{guess.value, 0, Fallback::NoNeighbour}},
                           QObject::tr("fallback to a mean")});
    }
    if (!marks.stepCells.empty()) {
        entries.push_back({{.rating = known, .lit = true}, QObject::tr("used in this step")});
    } else if (!marks.neighbours.empty() && !marks.answerHidden) {
        entries.push_back({{.rating = known, .lit = true}, QObject::tr("neighbour's rating")});
    }
    return entries;
}

} // namespace

TableKey::TableKey(const RatingsModel& model, QWidget* parent) : QWidget(parent), model_(model) {
    setAccessibleName(tr("Key to the table"));
    followLook(this, [this] { setFixedHeight(scaled(22)); });
    connect(&model, &RatingsModel::marksChanged, this, qOverload<>(&QWidget::update));
}

void TableKey::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme().muted);
    int left = 0;
    for (KeyEntry entry : keyEntries(model_)) {
        entry.look.decimals = 1;
        const QRect swatch(left, 0, scaled(!entry.look.guess ? 30 : entry.look.rating ? 60 : 44), height());
        const QRect words(swatch.right() + scaled(6), 0,
                          painter.fontMetrics().horizontalAdvance(entry.meaning) + 2, height());
        if (words.right() > width()) {
            break;
        }
        paintCell(painter, swatch, entry.look, model_.colours());
        painter.drawText(words, Qt::AlignVCenter, entry.meaning);
        left = words.right() + scaled(14);
    }
}

} // namespace lacuna
