#include "views/look/long_names.h"

#include <QRegularExpression>
#include <QTextLayout>
#include <QTextLine>

namespace lacuna {

QStringList elidedApart(const QStringList& names, const QFontMetrics& metrics, int width) {
    QStringList beginnings;
    for (const QString& name : names) {
        beginnings << metrics.elidedText(name, Qt::ElideRight, width);
    }
    QStringList shown = beginnings;
    for (int place = 0; place < names.size(); ++place) {
        if (beginnings.count(beginnings[place]) > 1) {
            shown[place] = metrics.elidedText(names[place], Qt::ElideMiddle, width);
        }
    }
    return shown;
}

QString breakable(const QString& text) {
    static const QRegularExpression longWord(R"([^\s-]{22,})");
    static const QRegularExpression letter(R"((\X))");
    constexpr QChar zeroWidthSpace(0x200b);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& word : longWord.globalMatch(text)) {
        result += text.mid(copied, word.capturedStart() - copied);
        result += word.captured().replace(letter, QString(R"(\1)") + zeroWidthSpace);
        copied = word.capturedEnd();
    }
    return result + text.mid(copied);
}

QString wrappedName(const QString& name, const QFont& font, QSize room) {
    const QFontMetrics metrics(font);
    QTextLayout layout(name, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room.width());
        const bool last = (lines.size() + 2) * metrics.height() > room.height();
        const QString text = name.mid(line.textStart(), last ? -1 : line.textLength()).trimmed();
        lines << metrics.elidedText(text, Qt::ElideRight, room.width());
        if (last) {
            break;
        }
    }
    layout.endLayout();
    return lines.join('\n');
}

} // namespace lacuna
