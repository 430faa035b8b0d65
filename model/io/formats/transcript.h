#pragma once

#include "model/io/read_options.h"
#include "model/io/text/text_stream.h"
#include "model/ratings/ratings.h"

namespace lacuna {

/// What a format says of its table, where plain text leaves it to be worked out.
struct KnownShape {
    /// If there are any, every line is data. They may be blank.
    QStringList headings;
    /// Whether the order of the columns means nothing, as that of JSON's keys does.
    bool unordered = false;
};

/// A table in another format, spelt as lines of text so that one reader serves them all. A row keeps the
/// number of its line, if it had one.
struct Transcript {
    TextSource lines;
    KnownShape shape;
    std::optional<Layout> layout;
    QString delimiter = "\t";
    /// Whether it holds one triangle of a symmetric matrix.
    bool symmetric = false;
};

/// A text as a cell between tabs: on one line, quoted if it must be, and cut short once no name could be so
/// long.
QByteArray transcribedCell(QString text);

/// The shortest spelling, so that the id 24.0 is 24.
QString transcribedNumber(double number);

/// Each gives nothing if the text is not in its format. The transcript reads on through the stream.
std::optional<Transcript> matrixMarketIn(TextStream& stream);
std::optional<Transcript> jsonIn(TextStream& stream);
std::optional<Transcript> netflixIn(TextStream& stream);

/// The whole of a symmetric matrix.
Ratings withOtherTriangle(const Ratings& triangle);

/// A transcript that `write` makes from each line of the stream, without its blanks at either end.
TextSource
lineByLine(TextStream& stream,
           const std::function<void(std::string_view line, qint64 number, QByteArray& text)>& write);

/// A transcript of so many rows, each of which `write` makes.
TextSource rowByRow(qint64 rows, const std::function<void(qint64 row, QByteArray& text)>& write);

} // namespace lacuna
