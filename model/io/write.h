#pragma once

#include "model/io/read_options.h"
#include "model/rankers/ranker.h"
#include "model/similarity/similarities.h"

#include <QIODevice>

// Every write is atomic: if it fails or is cancelled, the old file stays whole. A failure is a DataError,
// and so is an output too large to be useful. The path "-" is standard output.
namespace lacuna {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// As CSV that reads back to the same ratings.
void writeRatings(const QString& path, const Ratings& ratings, Layout layout, const Progress& progress = {});

/// Wide for a table that is small or well filled, and otherwise long.
Layout layoutFor(const Ratings& ratings);

enum class FilledStyle {
    /// Users in rows, with a header row and a name column.
    Table,
    /// A row for each cell, whose `source` column says known, imputed or fallback.
    MarkedList
};

void writeFilled(const QString& path, const Predictor& predictor, FilledStyle style = FilledStyle::Table,
                 const Progress& progress = {});

/// Everyone's list, with the columns user, rank (from 1), item and score.
void writeLists(const QString& path, const Ranker& ranker, ListShape shape = {},
                const Progress& progress = {});

/// Everyone against everyone. An undefined comparison is blank.
void writeSimilarities(const QString& path, const Similarities& similarities,
                       Quantity quantity = Quantity::Similarity, const Progress& progress = {});

/// Any numbers with named rows and columns, such as factors.
struct NamedMatrix {
    QString corner;
    QStringList rows;
    QStringList columns;
    /// NaN is written as a blank. Called on many threads.
    std::function<double(int row, int column)> at;
};

void writeMatrix(const QString& path, const NamedMatrix& matrix, const Progress& progress = {});

/// A name as a CSV field that a spreadsheet shows as text, never as a formula.
QByteArray csvField(const QString& text);

/// Lines of such fields, saved so that a spreadsheet reads any alphabet.
void writeCsv(const QString& path, const QByteArray& lines);

} // namespace lacuna
