#pragma once

#include "model/io/table/odd_lines.h"
#include "model/io/text/text_stream.h"
#include "model/ratings/ratings.h"

#include <map>

namespace lacuna {

/// A row of a table, held sparsely. Some files write 0 in every gap, so a 0 costs only a bit.
struct WideRow {
    struct Number {
        int column = 0;
        double value = 0;
    };
    struct Text {
        int column = 0;
        bool meansMissing = false;
        QString text;
    };

    std::optional<double> at(int column) const;
    QString textAt(int column) const;
    bool hasNumbers() const { return !numbers.empty() || !zeros.empty(); }

    /// Calls `visit(column, value)` for each number.
    template <typename Visit>
    void forEachNumber(Visit visit) const {
        for (const Number& number : numbers) {
            visit(number.column, number.value);
        }
        for (int column = 0; column < std::ssize(zeros); ++column) {
            if (zeros[column]) {
                visit(column, 0.0);
            }
        }
    }

    qint64 line = 0;
    QString name;
    /// How many cells the line has.
    int width = 0;
    std::vector<Number> numbers;
    std::vector<bool> zeros;
    std::vector<Text> texts;
};

struct TableCells {
    std::vector<WideRow> rows;
    OddLines odd;
    /// By column: the labelled ratings, such as "5 (loved it)".
    std::map<int, QSet<QString>> labels;
    /// The columns with words that an option gives numbers.
    QSet<int> worded;
};

/// The cells of each column that the plan has not left out yet.
TableCells readTableCells(TextStream& stream, const ReadPlan& plan, const ReadOptions& options,
                          const Progress& progress);

/// The ratings that a finished plan finds in them.
Ratings tableRatings(TableCells cells, const ReadPlan& plan, const Progress& progress);

} // namespace lacuna
