#pragma once

#include "model/scene/cell_block.h"
#include "views/table/names_header.h"

#include <QTableView>

namespace lacuna {

/// The grid itself. Cells grow to fill it when the table is small, and nothing that it does takes longer for
/// a huge one.
class RatingsView : public QTableView {
    Q_OBJECT

public:
    /// Qt lists every selected cell for a screen reader, so a larger range is cut short.
    static constexpr int mostSelectedCells = 2'000'000;

    explicit RatingsView(RatingsModel& model, QWidget* parent = nullptr);

    CellBlock visibleBlock() const;
    CellBlock selectedBlock() const;

    /// As much of a block of this size as fits in the table, from the first selected cell.
    CellBlock blockOnwards(QSize size) const;

    /// Makes it the current cell and scrolls to it, unless it is current already.
    void showCell(Cell cell);

    /// The least height at which no row is out of sight.
    int heightForAllRows() const;

    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void currentCellChanged(lacuna::Cell cell);
    void visibleBlockChanged();
    /// A selection was too large, and holds only this many rows.
    void selectionCut(int rows);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void fitCells();
    CellBlock blockOf(QRect places) const;
    QRect selectedPlaces() const;
    bool cellsCanBeNumbered() const;

    RatingsModel& model_;
    NamesHeader* users_;
    NamesHeader* items_;
};

} // namespace lacuna
