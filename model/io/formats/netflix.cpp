#include "model/io/formats/transcript.h"

#include <QRegularExpression>

namespace lacuna {

/// The Netflix Prize has a line "1:" for each film, and under it "customer,rating,date" for each rating.
std::optional<Transcript> netflixIn(TextStream& stream) {
    static const QRegularExpression opening(R"(\A(?:\s*\d+:[ \t\r]*\n)+\s*\w+,\d+(?:\.\d+)?(,.*)?\r?\n)");
    const QRegularExpressionMatch match = opening.match(QString::fromUtf8(stream.start().substr(0, 1000)));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto write = [film = QByteArray()](std::string_view line, qint64, QByteArray& text) mutable {
        if (line.ends_with(':') && line.size() < 20) {
            film = QByteArray(line.data(), qsizetype(line.size() - 1)) + ',';
        } else {
            text.append(film).append(line.data(), qsizetype(line.size()));
        }
    };
    const QStringList headings{"movie", "customer", "rating", "date"};
    return Transcript{
        lineByLine(stream, write), {headings.first(match.hasCaptured(1) ? 4 : 3)}, Layout::Long, ","};
}

} // namespace lacuna
