#include "model/io/formats/sheet.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/read_limits.h"
#include "model/io/text/cell_values.h"

#include <algorithm>

namespace lacuna {
namespace {

constexpr qint64 sheetRows = 1 << 20;
constexpr qint64 sheetColumns = 1 << 14;

} // namespace

void SheetCells::startRow(qint64 row, qint64 count) {
    if (row < nextRow_) {
        throw DataError("The workbook is damaged: its rows are out of order.");
    }
    row_ = row;
    nextRow_ = row + count;
    nextColumn_ = 0;
}

void SheetCells::add(qint64 column, const QString& text, qint64 count) {
    if (row_ < 0 || column < nextColumn_) {
        throw DataError("The workbook is damaged: its cells are out of order.");
    }
    nextColumn_ = column + count;
    if (text.isEmpty()) {
        return;
    }
    if (nextRow_ > sheetRows || nextColumn_ > sheetColumns) {
        throw DataError("The workbook is damaged: a cell lies outside its sheet.");
    }
    if (rows_.empty() || rows_.back().number != row_) {
        rows_.push_back({int(row_), int(nextRow_ - row_), runs_.size()});
    }
    const QString start = text.left(2 * longestName);
    const int place = places_.value(start, int(texts_.size()));
    if (place == texts_.size()) {
        places_.insert(start, place);
        texts_ << transcribedCell(start);
    }
    runs_.push_back({int(column), int(count), place});
    rows_.back().endRun = runs_.size();
    width_ = std::max(width_, int(nextColumn_));
}

/// Spells the rows in turn, as lines of equal width.
class SheetCells::Writer {
public:
    Writer(std::shared_ptr<const SheetCells> sheet, qint64 mostBytes)
        : sheet_(std::move(sheet)), merges_(sheet_->merges_), carried_(sheet_->width_),
          bytesLeft_(mostBytes) {
        std::ranges::sort(merges_);
    }

    void operator()(qint64 number, QByteArray& text) {
        const Row& row = sheet_->rows_[row_];
        if (number < row.number) {
            return;
        }
        row_ += number + 1 == row.number + row.count ? 1 : 0;
        cells_.assign(sheet_->width_, -1);
        for (std::size_t place = row.firstRun; place < row.endRun; ++place) {
            const Run& run = sheet_->runs_[place];
            std::fill_n(cells_.begin() + run.column, run.count, run.text);
        }
        startMerges(number, row.endRun - row.firstRun > 1);
        for (int column = 0; column < sheet_->width_; ++column) {
            const int cell = number <= carried_[column].bottom ? carried_[column].text : cells_[column];
            if (cell >= 0) {
                text += sheet_->texts_[cell];
                bytesLeft_ -= sheet_->texts_[cell].size();
            }
            text += '\t';
        }
        text.chop(1);
        if (bytesLeft_ < 0) {
            throw DataError("The sheet repeats long texts past the limit for its size. Save it as CSV.");
        }
    }

private:
    struct Carried {
        qint64 bottom = -1;
        int text = -1;
    };

    /// A merged cell's value holds in all its rows. Only a number among others holds in all its columns,
    /// since text that is merged across is a title.
    void startMerges(qint64 number, bool amongOthers) {
        for (qint64 free = 0; merge_ < merges_.size() && merges_[merge_].top <= number; ++merge_) {
            const Merge& merge = merges_[merge_];
            if (merge.top < number || merge.left < free || merge.left >= sheet_->width_ ||
                cells_[merge.left] < 0) {
                continue;
            }
            const int text = cells_[merge.left];
            const bool across = amongOthers && numberIn(sheet_->texts_[text].toStdString());
            free = std::clamp<qint64>(across ? merge.right + 1 : 0, merge.left + 1, sheet_->width_);
            std::fill(carried_.begin() + merge.left, carried_.begin() + free, Carried{merge.bottom, text});
        }
    }

    std::shared_ptr<const SheetCells> sheet_;
    std::vector<Merge> merges_;
    std::vector<Carried> carried_;
    qint64 bytesLeft_;
    std::vector<int> cells_;
    std::size_t row_ = 0;
    std::size_t merge_ = 0;
};

Transcript SheetCells::transcribed(const std::shared_ptr<const SheetCells>& sheet) {
    qint64 rows = 0;
    for (const Row& row : sheet->rows_) {
        rows += row.count;
    }
    const qint64 allowed =
        std::clamp(std::ssize(sheet->runs_) * limit::sheetCellsPerValue, limit::freeCells, limit::sheetCells);
    if (rows * sheet->width_ > allowed) {
        throw DataError(
            QString("The sheet spans %1 and %2, and the limit for one with so many values is %3. "
                    "Delete any stray cells far to the right, or save it as CSV.")
                .arg(countText(rows, "row"), countText(sheet->width_, "column"), countText(allowed, "cell")));
    }
    const qint64 lines = rows == 0 ? 0 : sheet->rows_.back().number + sheet->rows_.back().count;
    constexpr qint64 bytesPerCell = 16;
    return {rowByRow(lines, Writer(sheet, std::min(allowed * bytesPerCell, limit::heldBytes)))};
}

} // namespace lacuna
