#include "model/io/text/text_stream.h"

#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/io/read_limits.h"
#include "model/io/read_questions.h"
#include "model/io/text/records.h"

#include <map>
#include <mutex>
#include <utility>

namespace lacuna {
namespace {

constexpr qsizetype textChunkBytes = 256 * 1024;

/// Counts in runs of a fixed length, which compilers turn into vector code.
template <typename Test>
qint64 countBytes(const char* begin, const char* end, Test test) {
    constexpr int run = 128;
    qint64 count = 0;
    for (; end - begin >= run; begin += run) {
        quint8 found = 0;
        for (int place = 0; place < run; ++place) {
            found += test(begin + place);
        }
        count += found;
    }
    for (; begin < end; ++begin) {
        count += test(begin);
    }
    return count;
}

qint64 countLineFeeds(const char* begin, const char* end) {
    return countBytes(begin, end, [](const char* byte) { return *byte == '\n'; });
}

TextSource chunksOf(QIODevice& device) {
    return [&device](QByteArray& text) {
        const qsizetype start = text.size();
        text.resize(start + textChunkBytes);
        const qint64 count = device.read(text.data() + start, textChunkBytes);
        if (count < 0) {
            throw DataError("It could not be read to the end: " + device.errorString());
        }
        text.resize(start + count);
        return count > 0;
    };
}

/// UTF-16 is worth suggesting only where every other byte is zero.
std::vector<ReadAnswer> answersForZeros(QStringView text) {
    if (text.size() < 4 || text[0].isNull() != text[2].isNull() || text[1].isNull() != text[3].isNull() ||
        text[0].isNull() == text[1].isNull()) {
        return {};
    }
    return {{"It is UTF-16", {"encoding", text[0].isNull() ? "utf-16be" : "utf-16le"}}};
}

} // namespace

TextStream::TextStream(TextSource source, std::function<double()> shareRead)
    : source_(std::move(source)), shareRead_(std::move(shareRead)) {}

TextStream::TextStream(QIODevice& device, const QString& encoding, std::function<double()> shareRead)
    : TextStream(chunksOf(device), std::move(shareRead)) {
    const auto marked = QStringConverter::encodingForData(device.peek(4));
    const QByteArray name = marked               ? QByteArray(QStringConverter::nameForEncoding(*marked))
                            : encoding.isEmpty() ? QByteArray("UTF-8")
                                                 : encoding.toUtf8();
    decoder_ = QStringDecoder(name.constData());
    if (!decoder_.isValid()) {
        throw UsageError(QString("There is no encoding \"%1\".").arg(encoding));
    }
    utf8_ = QStringConverter::encodingForName(name.constData()) == QStringConverter::Utf8;
}

qint64 TextStream::lineAt(qsizetype place) const {
    return pendingLine_ + countLineFeeds(pending_.constData(), pending_.constData() + place);
}

void TextStream::readChunk() {
    const qsizetype start = pending_.size();
    while (!ended_ && pending_.size() < start + textChunkBytes) {
        ended_ = !source_(pending_);
    }
    bytesRead_ += pending_.size() - start;
    if (bytesRead_ > limit::textBytes) {
        throw DataError(QString("It holds more than %1 MB of text, which is the limit.")
                            .arg(countText(limit::textBytes / limit::megabyte)));
    }
    if (ended_ && utf8_ && (pending_.size() > start ? qint8(pending_.back()) < 0 : !betweenCharacters_)) {
        pending_ += '\n'; // Makes the decoder report a last character that is cut short.
    }
    decodeFrom(start);
    if (ended_ && !pending_.isEmpty() && !pending_.endsWith('\n')) {
        pending_ += '\n';
    }
    endLinesFrom(std::max<qsizetype>(0, start - 1));
}

void TextStream::readMore() {
    readChunk();
    if (pending_.size() > limit::lineBytes &&
        pending_.lastIndexOf('\n') < pending_.size() - limit::lineBytes) {
        throw DataError(QString("Line %1 is longer than %2 MB, which is the limit.")
                            .arg(lineAt(pending_.size()))
                            .arg(limit::lineBytes / limit::megabyte));
    }
}

void TextStream::decodeFrom(qsizetype start) {
    const QByteArrayView fresh = QByteArrayView(pending_).sliced(start);
    const auto isSpecial = [](const char* byte) { return qint8(*byte) <= 0; };
    if (fresh.isEmpty() ||
        (utf8_ && betweenCharacters_ && countBytes(fresh.begin(), fresh.end(), isSpecial) == 0)) {
        return;
    }
    betweenCharacters_ = qint8(fresh.back()) >= 0;
    const QString text = decoder_.decode(fresh);
    pending_.resize(start);
    const auto lineOf = [&](QChar fault) {
        pending_ += text.left(std::max<qsizetype>(0, text.indexOf(fault) + 1)).toUtf8();
        endLinesFrom(0);
        return QString::number(lineAt(pending_.size()));
    };
    if (text.contains(QChar::Null)) {
        throw ReadError(
            QString("Line %1 has a zero byte, so this is not a text file.").arg(lineOf(QChar::Null)),
            answersForZeros(text));
    }
    if (decoder_.hasError()) {
        throw Ambiguous(
            QString("Line %1 is not %2 text.").arg(lineOf(QChar::ReplacementCharacter), decoder_.name()),
            {{"It is Windows Western", {"encoding", "windows-1252"}},
             {"It is Mac Roman", {"encoding", "macintosh"}},
             {"It is something else", {"encoding", "NAME"}, "Or choose another encoding."}});
    }
    pending_ += text.toUtf8();
}

void TextStream::endLinesFrom(qsizetype start) {
    // A return before a line feed stays, to be trimmed as a blank. The last byte waits for the one after it.
    const auto isLoneReturn = [](const char* byte) { return int(byte[0] == '\r') & int(byte[1] != '\n'); };
    if (pending_.indexOf('\r', start) < 0) {
        return;
    }
    char* const last = pending_.data() + pending_.size() - 1;
    if (countBytes(pending_.data() + start, last, isLoneReturn) > 0) {
        for (char* byte = pending_.data() + start; byte != last; ++byte) {
            *byte = isLoneReturn(byte) != 0 ? '\n' : *byte;
        }
    }
}

std::string_view TextStream::start() {
    if (pending_.isEmpty()) {
        readChunk();
    }
    return {pending_.constData(), std::size_t(pending_.size())};
}

std::optional<QByteArray> TextStream::whole(qint64 mostBytes) {
    while (!ended_ && pending_.size() <= mostBytes) {
        readChunk();
    }
    return pending_.size() <= mostBytes ? std::optional(std::exchange(pending_, {})) : std::nullopt;
}

std::string_view TextStream::head() {
    constexpr int linesWanted = 12;
    while (!ended_ && (pending_.size() < textChunkBytes || lineAt(pending_.size()) <= linesWanted)) {
        readMore();
    }
    return {pending_.constData(), std::size_t(pending_.lastIndexOf('\n') + 1)};
}

qsizetype TextStream::wholeRows(std::string_view delimiter) const {
    const std::string_view lines(pending_.constData(), pending_.lastIndexOf('\n') + 1);
    if (delimiter.empty() || lines.find('"') == std::string_view::npos) {
        return qsizetype(lines.size());
    }
    RecordSplitter splitter(lines, delimiter, pendingLine_);
    for (Record record; splitter.next(record);) {
    }
    const bool hopeless = ended_ || std::ssize(splitter.rest()) > limit::lineBytes / 4;
    if (!lines.empty() && splitter.rest().size() == lines.size() && hopeless) {
        refuseOpenQuote(splitter.line());
    }
    return qsizetype(lines.size() - splitter.rest().size());
}

bool TextStream::next(TextBlock& block, std::string_view delimiter) {
    qsizetype size = 0;
    do {
        if (!ended_) {
            readMore();
        }
        size = wholeRows(delimiter);
    } while (size == 0 && !ended_);
    block.firstLine = std::exchange(pendingLine_, lineAt(size));
    block.bytes.swap(pending_);
    pending_.resize(0);
    pending_.append(block.bytes.constData() + size, block.bytes.size() - size);
    block.bytes.resize(size);
    return size > 0;
}

void refuseOpenQuote(qint64 line) {
    throw DataError(
        QString("Line %1 opens a quote that is never closed. Close it, or take it out.").arg(line));
}

void forEachBlock(TextStream& stream, std::string_view delimiter, int workers, const Progress& progress,
                  const std::function<void(int, int, const TextBlock&)>& parse) {
    std::mutex mutex;
    int taken = 0;
    std::map<int, std::exception_ptr> failures;
    parallelFor(workers, [&](int worker) {
        int place = 0;
        std::unique_lock lock(mutex);
        try {
            for (TextBlock block; failures.empty(); lock.lock()) {
                place = taken++;
                progress.report(stream.shareRead());
                if (!stream.next(block, delimiter)) {
                    return;
                }
                lock.unlock();
                parse(worker, place, block);
            }
        } catch (...) {
            if (!lock.owns_lock()) {
                lock.lock();
            }
            failures[place] = std::current_exception();
        }
    });
    if (!failures.empty()) {
        std::rethrow_exception(failures.begin()->second);
    }
}

} // namespace lacuna
