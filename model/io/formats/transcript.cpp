#include "model/io/formats/transcript.h"

#include "model/io/text/records.h"

#include <QLocale>

#include <cmath>

namespace lacuna {

QByteArray transcribedCell(QString text) {
    text.truncate(2 * longestName);
    text.replace("\r\n", " ");
    for (QChar& letter : text) {
        letter = letter < ' ' ? ' ' : letter;
    }
    return (text.contains('"') ? quotedCell(text) : text).toUtf8();
}

QString transcribedNumber(double number) {
    const bool plain = std::abs(number) >= 1 && std::abs(number) < 1e21;
    return QString::number(number, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

TextSource lineByLine(TextStream& stream,
                      const std::function<void(std::string_view, qint64, QByteArray&)>& write) {
    return [&stream, write, block = TextBlock()](QByteArray& text) mutable {
        if (!stream.next(block)) {
            return false;
        }
        qint64 number = block.firstLine;
        for (std::string_view rest = block.text(); !rest.empty(); ++number) {
            const std::size_t size = rest.find('\n');
            const QByteArrayView line = QByteArrayView(rest).first(qsizetype(size)).trimmed();
            if (!line.isEmpty()) {
                write({line.data(), std::size_t(line.size())}, number, text);
            }
            text += '\n';
            rest.remove_prefix(size + 1);
        }
        return true;
    };
}

TextSource rowByRow(qint64 rows, const std::function<void(qint64, QByteArray&)>& write) {
    return [rows, write, row = qint64(0)](QByteArray& text) mutable {
        if (row == rows) {
            return false;
        }
        write(row++, text);
        text += '\n';
        return true;
    };
}

} // namespace lacuna
