#include "views/studies/league_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lacuna {
namespace {

constexpr int meritColumn = 1;

class MeritDelegate : public QStyledItemDelegate {
public:
    explicit MeritDelegate(LeagueTable* table) : QStyledItemDelegate(table), league_(table->league()) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        double low = qInf();
        double high = -qInf();
        for (const League::Row& row : league_.rows) {
            low = std::min(low, row.merit - row.margin);
            high = std::max(high, row.merit + row.margin);
        }
        const QRectF track = QRectF(option.rect).adjusted(8, 0, -8, 0);
        const auto place = [&](double value) {
            return QPointF(
                std::lerp(track.left(), track.right(), high > low ? (value - low) / (high - low) : 0.5),
                track.center().y());
        };
        const League::Row& row = league_.rows[index.row()];
        const QColor colour = row.inUse ? theme().accent : theme().muted;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme().subtle);
        painter->drawLine(place(low), place(high));
        painter->setPen(QPen(colour, 1.5));
        painter->drawLine(place(row.merit - row.margin), place(row.merit + row.margin));
        painter->setBrush(colour);
        painter->drawEllipse(place(row.merit), scaled(25) / 10.0, scaled(25) / 10.0);
        painter->restore();
    }

private:
    const League& league_;
};

} // namespace

LeagueTable::LeagueTable() : ResultTable(tr("Methods, best first"), meritColumn + 1) {
    setObjectName("league");
    setItemDelegateForColumn(meritColumn, new MeritDelegate(this));
    followLook(this, [this] { spreadRows(); });
}

void LeagueTable::setLeague(const League& league) {
    const std::optional<Settings> marked = markedSettings();
    league_ = league;
    QList<QStringList> rows = league.records().texts();
    for (QStringList& row : rows) {
        row.insert(meritColumn, QString());
    }
    const QStringList headings = rows.takeFirst();
    setRows(headings, rows);
    spreadRows();

    setMarked(-1);
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; league.rows[row].inUse && column < columnCount(); ++column) {
            item(row, column)->setFont(strong);
        }
        if (marked && league.rows[row].settings == marked) {
            setMarked(row);
        }
    }
}

void LeagueTable::resizeEvent(QResizeEvent* event) {
    ResultTable::resizeEvent(event);
    spreadRows();
}

void LeagueTable::spreadRows() {
    // Counting on a full league keeps the rows still while the methods come in.
    constexpr int lowestRow = 15;
    const int height =
        std::clamp(viewport()->height() / std::max({1, league_.entrants, rowCount()}), lowestRow, scaled(52));
    QFont type = fontFor(TextRole::Body);
    type.setPixelSize(std::min(type.pixelSize(), height * 3 / 4));
    setFont(type);
    verticalHeader()->setMinimumSectionSize(lowestRow);
    verticalHeader()->setDefaultSectionSize(height);
}

std::optional<Settings> LeagueTable::markedSettings() const {
    return currentRow() < 0 || !selectionModel()->hasSelection() ? std::nullopt
                                                                 : league_.rows[currentRow()].settings;
}

} // namespace lacuna
