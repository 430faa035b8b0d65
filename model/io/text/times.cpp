#include "model/io/text/times.h"

#include "model/io/text/cell_values.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lacuna {
namespace {

constexpr double secondsInDay = 86'400;
/// A number with more than ten digits counts milliseconds, or finer.
constexpr double mostSeconds = 1e10;

Time timeAt(double seconds) {
    return std::llround(seconds * millisecondsInSecond);
}

int monthIn(QStringView text) {
    constexpr QStringView months = u"janfebmaraprmayjunjulaugsepoctnovdec";
    if (text.front().isDigit()) {
        return text.toInt();
    }
    const qsizetype place = months.indexOf(text.left(3), 0, Qt::CaseInsensitive);
    return place % 3 == 0 ? int(place / 3 + 1) : 0;
}

QDate dateOf(QStringView first, QStringView second, QStringView third, bool dayFirst) {
    if (first.size() == 4 && first.front().isDigit()) {
        return {first.toInt(), monthIn(second), third.toInt()};
    }
    const int year = third.toInt() + (third.size() > 2 ? 0 : third.toInt() < 70 ? 2000 : 1900);
    const bool monthFirst = first.front().isLetter() || (!dayFirst && second.front().isDigit());
    return monthFirst ? QDate(year, monthIn(first), second.toInt())
                      : QDate(year, monthIn(second), first.toInt());
}

double secondsAt(QDate date, int minutes) {
    static const QDate epoch(1970, 1, 1);
    return double(epoch.daysTo(date)) * secondsInDay + minutes * 60;
}

/// The spelling of most large files, read without the cost of a regular expression.
std::optional<double> secondsOfIsoDate(std::string_view cell) {
    constexpr std::string_view shape = "0000-00-00 00:00:00Z";
    constexpr std::size_t dateSize = 10;
    const auto fits = [](char byte, char wanted) {
        return wanted == '0' ? byte >= '0' && byte <= '9' : byte == wanted || (wanted == ' ' && byte == 'T');
    };
    if ((cell.size() != dateSize && cell.size() < shape.size() - 1) ||
        !std::ranges::equal(cell, shape.substr(0, cell.size()), fits)) {
        return std::nullopt;
    }
    const auto twoDigits = [&](std::size_t at) {
        return at < cell.size() ? (cell[at] - '0') * 10 + cell[at + 1] - '0' : 0;
    };
    const QDate date(twoDigits(0) * 100 + twoDigits(2), twoDigits(5), twoDigits(8));
    return date.isValid() ? std::optional(secondsAt(date, twoDigits(11) * 60 + twoDigits(14)) + twoDigits(17))
                          : std::nullopt;
}

std::optional<double> secondsOfDate(std::string_view cell, bool dayFirst) {
    static const QRegularExpression spelling(
        R"(^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?)"
        R"((\d{1,4}|[a-z]{3,9})[-/. ]+(\d{1,2}|[a-z]{3,9})[-/., ]+(\d{1,4}))"
        R"((?:[T, ]+(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:\W?([ap])m)?)"
        R"( ?(?:[a-z]{1,5})?(?:([-+])(\d\d?):?(\d\d)?)?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromUtf8(cell);
    const QRegularExpressionMatch match = spelling.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto part = [&](int group) { return match.capturedView(group); };
    const QDate date = dateOf(part(1), part(2), part(3), dayFirst);
    if (!date.isValid()) {
        return std::nullopt;
    }
    const int afternoon = part(7).startsWith('p', Qt::CaseInsensitive) ? 12 : 0;
    const int hour = part(7).isEmpty() ? part(4).toInt() : part(4).toInt() % 12 + afternoon;
    const int zone = (part(8).startsWith('-') ? -1 : 1) * (part(9).toInt() * 60 + part(10).toInt());
    return secondsAt(date, hour * 60 + part(5).toInt() - zone) + part(6).toDouble();
}

/// Seconds as a spreadsheet may show them: 1.742.995.886.
std::optional<double> groupedNumberIn(std::string_view cell) {
    static const QRegularExpression grouped(R"(^\d{1,3}([.,' \x{a0}\x{202f}])\d{3}(\1\d{3}){1,5}$)");
    QString text = QString::fromUtf8(cell);
    const QRegularExpressionMatch match = grouped.match(text);
    return match.hasMatch() ? std::optional(text.remove(match.captured(1)).toDouble()) : std::nullopt;
}

} // namespace

std::optional<Time> timeIn(std::string_view cell, const TimeStyle& style) {
    // Most times are whole seconds.
    quint32 whole = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), whole);
    if (error == std::errc() && end == cell.data() + cell.size() && !style.days) {
        return whole * millisecondsInSecond;
    }
    if (const auto seconds = secondsOfIsoDate(cell)) {
        return timeAt(*seconds);
    }
    auto number = numberIn(cell);
    if (number = number ? number : groupedNumberIn(cell); number) {
        constexpr double spreadsheetDayOf1970 = 25'569;
        if (style.days && std::abs(*number) < 1e6) {
            return timeAt((*number - spreadsheetDayOf1970) * secondsInDay);
        }
        while (std::abs(*number) >= mostSeconds) {
            *number /= 1000;
        }
        return timeAt(*number);
    }
    const auto seconds = secondsOfDate(cell, style.dayFirst.value_or(true));
    return seconds ? std::optional(timeAt(*seconds)) : std::nullopt;
}

TimeStyle timeStyleOf(const std::vector<std::string>& cells) {
    TimeStyle style;
    bool allDays = true;
    for (const std::string& cell : cells) {
        if (const auto number = numberIn(cell)) {
            allDays &= *number > 26'000 && *number < 70'000;
            style.days = true;
        } else if (const bool dayFirst = secondsOfDate(cell, true).has_value();
                   !style.dayFirst && dayFirst != secondsOfDate(cell, false).has_value()) {
            style.dayFirst = dayFirst;
        }
    }
    style.days &= allDays;
    return style;
}

bool isDate(const QString& cell) {
    static const QRegularExpression partial(
        R"(^\d\d?-[A-Z][a-z]{2}$|^[A-Z][a-z]{2}-\d\d?$|^\d\d:\d\d:\d\d$)");
    const std::string text = cell.toStdString();
    return secondsOfDate(text, true) || secondsOfDate(text, false) || partial.match(cell).hasMatch();
}

} // namespace lacuna
