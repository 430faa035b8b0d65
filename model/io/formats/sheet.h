#pragma once

#include "model/io/formats/transcript.h"

#include <QHash>

namespace lacuna {

/// The cells of a sheet that hold something, in memory that follows the size of its file rather than its
/// area. Rows and columns count from 0, and must come in order.
class SheetCells {
public:
    struct Merge {
        qint64 top = 0;
        qint64 left = 0;
        qint64 bottom = 0;
        qint64 right = 0;

        auto operator<=>(const Merge&) const = default;
    };

    qint64 nextRow() const { return nextRow_; }
    qint64 nextColumn() const { return nextColumn_; }

    /// A count above 1 stands for so many rows, or cells, that are alike.
    void startRow(qint64 row, qint64 count = 1);
    void add(qint64 column, const QString& text, qint64 count = 1);
    void merge(const Merge& cells) { merges_.push_back(cells); }

    /// Throws a DataError if its area is past the limit.
    static Transcript transcribed(const std::shared_ptr<const SheetCells>& sheet);

private:
    class Writer;
    struct Run {
        int column = 0;
        int count = 1;
        int text = 0;
    };
    struct Row {
        int number = 0;
        int count = 1;
        std::size_t firstRun = 0;
        std::size_t endRun = 0;
    };

    qint64 row_ = -1;
    qint64 nextRow_ = 0;
    qint64 nextColumn_ = 0;
    int width_ = 0;
    std::vector<Row> rows_;
    std::vector<Run> runs_;
    std::vector<Merge> merges_;
    /// Each different text, as a cell, and its place there.
    QByteArrayList texts_;
    QHash<QString, int> places_;
};

} // namespace lacuna
