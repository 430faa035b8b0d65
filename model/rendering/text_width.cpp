#include "model/rendering/text_width.h"

#include "model/core/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace lacuna {
namespace {

QStringList piecesBetween(QTextBoundaryFinder::BoundaryType boundary, const QString& text) {
    QStringList pieces;
    QTextBoundaryFinder finder(boundary, text);
    for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position()) {
        pieces << text.mid(from, finder.position() - from);
    }
    return pieces;
}

} // namespace

QString printable(QString text) {
    const auto isControl = [](QChar letter) {
        return letter < ' ' || (letter >= u'\x7f' && letter <= u'\x9f') || letter == QChar::LineSeparator ||
               letter == QChar::ParagraphSeparator;
    };
    // Looking first spares clean text a copy.
    if (std::ranges::any_of(std::as_const(text), isControl)) {
        std::ranges::replace_if(text, isControl, QChar(' '));
    }
    return withoutBidiControls(std::move(text));
}

qsizetype textWidth(const QString& text) {
    constexpr QChar firstAccent = u'\u0300';
    if (std::ranges::all_of(text, [&](QChar letter) { return letter < firstAccent; })) {
        return text.size();
    }
    static const QRegularExpression wide(
        R"([\x{2E80}-\x{A4CF}\x{AC00}-\x{D7A3}\x{F900}-\x{FAFF}\x{FF01}-\x{FF60}\x{1F300}-\x{1FAFF}\x{20000}-\x{3FFFD}])");
    static const QRegularExpression unseen(R"([\p{Mn}\p{Cf}])");
    return text.toUcs4().size() + text.count(wide) - text.count(unseen);
}

QStringList wordsOf(const QString& text) {
    return piecesBetween(QTextBoundaryFinder::Line, text);
}

QStringList breakablePieces(const QString& text, qsizetype limit) {
    QStringList pieces;
    for (const QString& word : wordsOf(text)) {
        pieces << (textWidth(word.trimmed()) <= limit ? QStringList(word)
                                                      : piecesBetween(QTextBoundaryFinder::Grapheme, word));
    }
    return pieces;
}

QStringList wrappedText(const QString& text, qsizetype limit) {
    if (textWidth(text) <= limit) {
        return {text};
    }
    QStringList lines{QString()};
    for (const QString& piece : breakablePieces(text, limit)) {
        if (!lines.last().isEmpty() && textWidth((lines.last() + piece).trimmed()) > limit) {
            lines << QString();
        }
        lines.last() += piece;
    }
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed(); });
    return lines;
}

} // namespace lacuna
