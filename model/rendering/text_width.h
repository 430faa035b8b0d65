#pragma once

#include <QStringList>

namespace lacuna {

/// With a space for each line break or other control character, and no marks that turn text round.
QString printable(QString text);

/// In columns of a terminal, where East Asian characters take two and accents none.
qsizetype textWidth(const QString& text);

/// Cut wherever a line may break. Each piece keeps the space after it.
QStringList wordsOf(const QString& text);

/// The same, but a word wider than `limit` is cut into letters.
QStringList breakablePieces(const QString& text, qsizetype limit);

/// Lines no wider than `limit`. There is always one.
QStringList wrappedText(const QString& text, qsizetype limit);

} // namespace lacuna
