#pragma once

#include "model/core/progress.h"
#include "model/io/read_questions.h"
#include "model/ratings/ratings.h"

namespace lacuna {

struct Import {
    Ratings ratings;
    std::vector<Note> notes;
    /// The options, with what was decided about the meaning of the file filled in. They read a second file,
    /// such as held-out ratings, in the same way.
    ReadOptions alike;
};

/// Where ratings come from: a file ("-" is standard input), or else bytes that were pasted.
struct Source {
    QString path;
    QByteArray bytes;

    static Source pasted(const QString& text) { return {{}, text.toUtf8()}; }

    /// A short name, for a window's title and for messages.
    QString title() const;
};

/// All or nothing: throws Ambiguous with the open questions, or a DataError that names the lines at fault.
Import readRatings(const Source& source, const ReadOptions& options = {}, const Progress& progress = {});
Import readRatings(const QString& path, const ReadOptions& options = {}, const Progress& progress = {});

/// A typed or pasted cell, by the rules for a file's cells: nothing if it is blank, "NA" or the like.
/// Either decimal mark will do. Throws a DataError if it is no number.
std::optional<double> readRating(const QString& cell);

/// The cells of a range copied from a spreadsheet, row by row.
std::vector<QStringList> readRange(const QString& text);

} // namespace lacuna
