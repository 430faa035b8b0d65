#include "model/io/planning/item_headings.h"

#include "model/io/planning/vocabulary.h"
#include "model/io/text/cell_values.h"
#include "model/ratings/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace lacuna {
namespace {

QStringList withoutSharedPrefix(const QStringList& headings) {
    if (headings.size() < 2) {
        return headings;
    }
    QStringView prefix = headings[0];
    for (const QString& heading : headings) {
        prefix.truncate(std::ranges::mismatch(prefix, heading).in1 - prefix.begin());
    }
    const auto isMark = [](QChar letter) { return QStringView(u"[(:?_.").contains(letter); };
    while (!prefix.isEmpty() && prefix.back() != ' ' && !isMark(prefix.back())) {
        prefix.chop(1);
    }
    // "The " and "Movie " are part of a name. A question, or something set off by a mark, is not.
    const QStringView wording = prefix.trimmed();
    const bool question = wording.count(' ') >= 2;
    if (wording.size() < 3 || !(question || isMark(wording.back()) || wording.endsWith(u" -"))) {
        return headings;
    }
    const QString closing = wording.back() == '[' ? "]" : wording.back() == '(' ? ")" : question ? ".:?" : "";
    QStringList shortened;
    for (const QString& heading : headings) {
        QString rest = heading.mid(prefix.size());
        rest.chop(!rest.isEmpty() && closing.contains(rest.back()) ? 1 : 0);
        shortened << rest.trimmed();
    }
    const auto isNumber = [](const QString& text) { return numberIn(text.toStdString()).has_value(); };
    const bool onlyNumbered = !question && std::ranges::all_of(shortened, isNumber) &&
                              meaningOf(wording.toString()) != Meaning::Rating;
    return onlyNumbered || shortened.contains(QString()) ? headings : shortened;
}

} // namespace

QStringList gridRowsIn(const QStringList& headings) {
    // Google Forms puts the row in brackets, and Microsoft Forms puts it straight after a full stop.
    static const QRegularExpression gridRow(R"(^(?|(\S+ .+?) \[(.+)\]|(\S+ \S+ .*?\S\S)\.([^\s.].*))$)");
    QStringList questions;
    QStringList rows;
    QHash<QString, int> uses;
    for (const QString& heading : headings) {
        const QRegularExpressionMatch match = heading.contains(' ') && heading.size() <= longestName
                                                  ? gridRow.match(heading)
                                                  : QRegularExpressionMatch();
        questions << match.captured(1);
        rows << match.captured(2).trimmed();
        ++uses[questions.last()];
    }
    QSet<QString> distinct;
    for (int place = 0; place < rows.size(); ++place) {
        if (uses[questions[place]] < 2) {
            rows[place].clear();
        } else if (!rows[place].isEmpty()) {
            distinct << rows[place];
        }
    }
    const qsizetype found = rows.size() - rows.count(QString());
    return found * 2 > rows.size() && distinct.size() == found ? rows : QStringList();
}

QStringList withoutSharedWording(const QStringList& headings) {
    QStringList rows = gridRowsIn(headings);
    for (int place = 0; place < rows.size(); ++place) {
        rows[place] = rows[place].isEmpty() ? headings[place] : rows[place];
    }
    return rows.isEmpty() ? withoutSharedPrefix(headings) : rows;
}

} // namespace lacuna
