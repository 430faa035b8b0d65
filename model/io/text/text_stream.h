#pragma once

#include "model/core/progress.h"

#include <QIODevice>
#include <QStringDecoder>

#include <functional>
#include <optional>
#include <string_view>

namespace lacuna {

/// Whole rows of a table, as UTF-8.
struct TextBlock {
    QByteArray bytes;
    qint64 firstLine = 1;

    std::string_view text() const { return {bytes.constData(), std::size_t(bytes.size())}; }
};

/// Appends some more text, and returns false once it has no more.
using TextSource = std::function<bool(QByteArray& text)>;

/// Turns a device's bytes into UTF-8 whose lines end in a line feed, a block at a time.
class TextStream {
public:
    /// The encoding is what a byte order mark says, else `encoding`, else UTF-8. `shareRead` tells how much
    /// of the file has been read.
    TextStream(QIODevice& device, const QString& encoding, std::function<double()> shareRead = {});

    /// For UTF-8 that is made as it is wanted.
    explicit TextStream(TextSource source, std::function<double()> shareRead = {});

    /// The first bytes, however long their lines are.
    std::string_view start();

    /// All the text, or nothing if it has more bytes than this.
    std::optional<QByteArray> whole(qint64 mostBytes);

    /// The first lines, which the first block will hold as well.
    std::string_view head();

    /// Reuses the block's storage. False at the end. Without a delimiter, quotes hold no line ends.
    bool next(TextBlock& block, std::string_view delimiter = {});

    double shareRead() const { return shareRead_ ? shareRead_() : 0; }

private:
    void readChunk();
    void readMore();
    void decodeFrom(qsizetype start);
    void endLinesFrom(qsizetype start);
    qint64 lineAt(qsizetype place) const;
    qsizetype wholeRows(std::string_view delimiter) const;

    TextSource source_;
    std::function<double()> shareRead_;
    QStringDecoder decoder_{QStringDecoder::Utf8};
    bool utf8_ = true;
    /// Whether the decoder cannot be holding part of a character.
    bool betweenCharacters_ = true;
    bool ended_ = false;
    qint64 bytesRead_ = 0;
    QByteArray pending_;
    qint64 pendingLine_ = 1;
};

[[noreturn]] void refuseOpenQuote(qint64 line);

/// Calls `parse` with each block, on `workers` threads. A worker's calls come one after another, and `place`
/// counts the blocks from 0. If several fail, the failure that is earliest in the file is thrown.
void forEachBlock(TextStream& stream, std::string_view delimiter, int workers, const Progress& progress,
                  const std::function<void(int worker, int place, const TextBlock&)>& parse);

} // namespace lacuna
