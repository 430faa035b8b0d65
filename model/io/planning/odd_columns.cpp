#include "model/io/planning/odd_columns.h"

#include "model/io/planning/orientation.h"
#include "model/io/planning/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>
#include <bitset>

namespace lacuna {
namespace {

/// What a heading shares with the others of its question. Blank for a title.
QString questionOf(const QString& whole) {
    static const QRegularExpression grid(R"(^(\S+ .+?) \[.+\]$)");
    static const QRegularExpression rates(R"(\b(rate|ratings?|like|enjoy|score)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression coded(R"(^Q\d+(?=[_.]|$))");
    const QString heading = whole.left(300);
    if (endsInYear(whole)) {
        return {};
    }
    if (const auto row = grid.match(heading);
        row.hasMatch() && (isSentence(heading) || heading.contains(rates))) {
        const QString question = row.captured(1);
        return question.contains(rates) && !question.contains("rank", Qt::CaseInsensitive) ? "rate"
                                                                                           : question;
    }
    if (const auto code = coded.match(heading); code.hasMatch()) {
        return code.captured();
    }
    return isSentence(heading) ? heading.section(' ', 0, 1) : QString();
}

/// False if a word that a title would capitalise is in small letters: "Tends to be lazy".
bool hasTitleCase(const QString& heading) {
    static const QRegularExpression small(R"( (?!with\b|from\b|into\b|upon\b)[a-z]{4})");
    return endsInYear(heading) || heading.count(' ') < 2 || !heading.left(300).contains(small);
}

/// The places from the first heading with a mark to the last, if it is the rule among them. Otherwise all.
std::pair<int, int> stretchOf(const QStringList& headings, bool (*hasMark)(const QString&),
                              qsizetype titles) {
    const int size = int(headings.size());
    const auto marked = std::ranges::count_if(headings, hasMark);
    const int first = int(std::ranges::find_if(headings, hasMark) - headings.begin());
    const int end = size - int(std::find_if(headings.rbegin(), headings.rend(), hasMark) - headings.rbegin());
    const bool rule = marked >= 3 && marked * 2 >= titles && marked * 10 >= (end - first) * 9;
    return rule ? std::pair(first, end) : std::pair(0, size);
}

/// Headings unlike those of the items, which are titles or else share a question.
std::vector<int> oddHeadings(const QStringList& headings) {
    QStringList questions;
    QMap<QString, int> uses;
    for (const QString& heading : headings) {
        ++uses[questions.emplace_back(questionOf(heading))];
    }
    const auto commonest = std::max_element(uses.cbegin(), uses.cend());
    const int plain = uses.value({});
    const bool titles =
        std::ranges::count_if(headings, endsInYear) >= 2 || (plain >= 2 && plain == *commonest);
    if (!titles && (headings.isEmpty() || *commonest < 2 || *commonest * 2 < headings.size())) {
        return {};
    }
    // Where titles have their years or their capitals, so would those at either end.
    const auto dated = stretchOf(headings, endsInYear, plain);
    const auto capitalised = stretchOf(headings, hasTitleCase, plain);
    std::vector<int> odd;
    for (int place = 0; place < headings.size(); ++place) {
        const bool atEnd = place < std::max(dated.first, capitalised.first) ||
                           place >= std::min(dated.second, capitalised.second);
        if (titles ? atEnd || !questions[place].isEmpty() : questions[place] != commonest.key()) {
            odd.push_back(place);
        }
    }
    return odd;
}

/// Whether so many columns from `first` on hold 1, 2, 3 and so on once each in every row.
bool holdRanks(const NumberColumns& columns, int first, int count) {
    int fullRows = 0;
    for (int row = 0; row < std::min(columns.rows, 50); ++row) {
        std::bitset<64> seen;
        for (int place = first; place < first + count; ++place) {
            const auto rank = columns.at(row, place);
            if (rank && (*rank < 1 || *rank > count || *rank != int(*rank) || seen[int(*rank)])) {
                return false;
            }
            seen[rank ? int(*rank) : 0] = rank.has_value();
        }
        fullRows += int(seen.count()) == count ? 1 : 0;
    }
    // Ratings fall so by chance, in a few rows.
    return fullRows >= (count == 2 ? 8 : 4);
}

std::vector<int> rankColumns(const NumberColumns& columns) {
    constexpr int mostRanks = 30;
    const int size = int(columns.tallies.size());
    std::vector<int> ranks;
    for (int first = 0; first < size; ++first) {
        double highest = 0;
        for (int count = 1; count <= std::min({mostRanks, size - first, size - 1}); ++count) {
            highest = std::max(highest, columns.tallies[first + count - 1].range.high);
            if (count > 1 && highest == count && holdRanks(columns, first, count)) {
                for (; count > 0; --count) {
                    ranks.push_back(first++);
                }
                --first;
                break;
            }
        }
    }
    return ranks;
}

/// Many answers of only 1, of 0 and 1, or of 1 and 2, beside ratings on a longer scale.
std::vector<int> tickColumns(const NumberColumns& columns) {
    const auto isRated = [](const ValueTally& tally) { return tally.range.high >= 3; };
    if (std::ranges::count_if(columns.tallies, isRated) < 2) {
        return {};
    }
    const bool zerosElsewhere = std::ranges::any_of(
        columns.tallies, [&](const ValueTally& tally) { return isRated(tally) && tally.zeros > 0; });
    std::vector<int> ticks;
    for (int place = 0; place < std::ssize(columns.tallies); ++place) {
        const ValueTally& tally = columns.tallies[place];
        const qint64 answers = tally.count - (zerosElsewhere ? tally.zeros : 0);
        const bool noughts = tally.zeros > 0 && !zerosElsewhere;
        const int fewest = tally.range.high == 2 ? std::max(20, columns.rows / 2)
                                                 : std::max(noughts ? 3 : 5, columns.rows / 5);
        // Some surveys write each box's own number in it.
        const bool nextBox = !ticks.empty() && ticks.back() == place - 1 &&
                             tally.range.low == tally.range.high &&
                             tally.range.high == columns.tallies[place - 1].range.high + 1;
        if (nextBox ||
            ((tally.range.high == 1 || tally.range.high == 2) && !tally.fine && answers >= fewest)) {
            ticks.push_back(place);
        }
    }
    return ticks;
}

} // namespace

std::vector<OddColumns> findOddColumns(const NumberColumns& columns) {
    std::vector<OddColumns> found{{oddHeadings(columns.headings), "answers to other questions"},
                                  {rankColumns(columns), "ranks"},
                                  {tickColumns(columns), "ticks, or yes and no"}};
    std::erase_if(found, [](const OddColumns& odd) { return odd.places.empty(); });
    return found;
}

} // namespace lacuna
