#include "model/io/planning/choose_part.h"

#include "model/core/text.h"
#include "model/io/text/cell_values.h"

#include <QRegularExpression>

namespace lacuna {
namespace {

/// So that each has a name of its own to choose it by.
QStringList distinctPartNames(QStringList names) {
    for (QString& name : names) {
        name = cleanName(name.right(300));
    }
    makeDistinct(names);
    return names;
}

/// By name, in any letter case, without its folder, or by number from 1. Several may fit.
QStringList partsCalled(const QString& typed, const QStringList& names, const QString& noun) {
    const QString wanted = cleanName(typed);
    const QStringList fitting =
        names.contains(wanted)
            ? QStringList(wanted)
            : names.filter(QRegularExpression("(^|/)" + QRegularExpression::escape(wanted) + '$',
                                              QRegularExpression::CaseInsensitiveOption));
    const int number = typed.toInt();
    if (fitting.isEmpty() && (number < 1 || number > names.size())) {
        throw DataError(
            QString("There is no %1 %2.%3").arg(noun, quotedText(typed), suggestion(typed, names)));
    }
    return fitting.isEmpty() ? QStringList(names[number - 1]) : fitting;
}

/// The place among the plan's sheets of the one that is asked for, or else of the only one that is likely.
std::optional<int> choosePart(const QString& noun, const std::function<QStringList()>& findLikely,
                              Planner& planner) {
    constexpr int mostOffered = 6;
    const QStringList& all = planner.plan.sheets;
    const bool asked = !planner.options.sheet.isEmpty();
    const QStringList likely = asked ? partsCalled(planner.options.sheet, all, noun) : findLikely();
    const auto answer = [](const QString& name) {
        return ReadAnswer{"Read " + quotedText(name.section('/', -1)), {"sheet", name}};
    };
    if (likely.size() != 1) {
        const QStringList& offered = likely.isEmpty() ? all : likely;
        std::vector<ReadAnswer> answers;
        std::ranges::transform(offered.mid(0, mostOffered), std::back_inserter(answers), answer);
        planner.ask(QString("More than one %1 could hold the ratings: %2.").arg(noun, someQuoted(offered)),
                    answers);
        return std::nullopt;
    }
    if (all.size() > 1 && !asked) {
        const ReadAnswer other = answer(all[all[0] == likely[0] ? 1 : 0]);
        planner.note(
            QString("Read the %1 %2, one of %3.").arg(noun, quotedText(likely[0]), countText(all.size())),
            other.option, other.label);
    }
    planner.plan.sheet = likely[0];
    return int(all.indexOf(likely[0]));
}

} // namespace

std::optional<int> chooseSheet(const QStringList& names, const QList<bool>& hidden,
                               const std::function<SheetHolds(int)>& holds, Planner& planner) {
    constexpr int mostTried = 50;
    static const QRegularExpression ratingsName("^(\\w+ )?ratings?( \\w+)?$",
                                                QRegularExpression::CaseInsensitiveOption);
    if (names.isEmpty()) {
        throw DataError("The workbook has no sheets.");
    }
    const QStringList all = planner.plan.sheets = distinctPartNames(names);
    return choosePart(
        "sheet",
        [&] {
            QStringList shown;
            for (int sheet = 0; sheet < all.size(); ++sheet) {
                if (!hidden[sheet]) {
                    shown << all[sheet];
                }
            }
            const QStringList named = shown.filter(ratingsName);
            if (named.size() == 1 || shown.size() <= 1 || shown.size() > mostTried) {
                return named.size() == 1 ? named : shown;
            }
            // Ratings have gaps, where predictions and lists of prices have none.
            QMap<SheetHolds, QStringList> sorted;
            for (const QString& name : std::as_const(shown)) {
                sorted[holds(int(all.indexOf(name)))] << name;
            }
            return sorted.lastKey() == SheetHolds::NoNumbers ? shown.first(1) : sorted.last();
        },
        planner);
}

std::optional<int> chooseFile(const QStringList& files, Planner& planner) {
    static const QRegularExpression clutter(
        R"((^|/)(__MACOSX/|\.[^/]*$|readme|licen[cs]e)|\.(md|pdf|html?|sh|pl|py)$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList tables;
    std::vector<int> places;
    for (int place = 0; place < files.size(); ++place) {
        if (!clutter.match(files[place]).hasMatch()) {
            tables << files[place];
            places.push_back(place);
        }
    }
    if (tables.isEmpty()) {
        throw DataError("The archive holds no table.");
    }
    tables = planner.plan.sheets = distinctPartNames(tables);
    const auto chosen = choosePart(
        "file",
        [&] {
            for (const char* name : {R"((^|/)(ratings\.\w+|u\.data)( \(\d+\))?$)", "rating[^/]*$"}) {
                if (QStringList likely =
                        tables.filter(QRegularExpression(name, QRegularExpression::CaseInsensitiveOption));
                    !likely.isEmpty()) {
                    return likely;
                }
            }
            return tables;
        },
        planner);
    return chosen ? std::optional(places[*chosen]) : std::nullopt;
}

} // namespace lacuna
