#include "model/core/parallel.h"
#include "model/core/text.h"
#include "model/io/table/list_gatherer.h"
#include "model/io/table/read_table.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

using Batches = std::vector<std::vector<Rating>>;

void checkForWordRatings(const TableHead& head, int column, Reading& reading) {
    const ColumnProfile& profile = head.columns[column];
    QSet<QString> words;
    for (const HeadRow& row : head.body) {
        if (row.value(column).isWord() && !couldHaveThousands(row.cell(column).toStdString())) {
            words << row.cell(column);
        }
    }
    const bool mapping = !reading.options.words.isEmpty();
    if (!words.isEmpty() && (profile.mostlyWords() || mapping)) {
        constexpr int longestScale = 20;
        if (profile.distinct > longestScale && !mapping) {
            throw NoRatings(QString("There is text under %1, where a list's ratings should be.")
                                .arg(reading.columnText(column)),
                            "Name the right columns with --columns USER,ITEM,RATING.",
                            "Give the role Ratings to the right column.");
        }
        askForWords(words, reading);
    }
}

/// Works out how times are written, and gives up a column that only has a time's heading.
TimeStyle settleTimes(const TableHead& head, ListColumns& columns, Reading& reading) {
    std::vector<std::string> cells;
    for (const HeadRow& row : head.body) {
        if (columns.time >= 0 && row.value(columns.time).kind != CellValue::Kind::Blank) {
            cells.push_back(row.cell(columns.time).toStdString());
        }
    }
    TimeStyle style = timeStyleOf(cells);
    style.dayFirst = reading.options.dayFirst ? reading.options.dayFirst : style.dayFirst;
    const auto isTime = [&](const std::string& cell) { return timeIn(cell, style).has_value(); };
    if (!cells.empty() && std::ranges::none_of(cells, isTime) && reading.options.columns.size() < 4) {
        const auto reference = [&](int column) { return reading.account.columns[column].reference; };
        reading.note(
            QString("Left out %1, which could not be read as times.").arg(reading.columnText(columns.time)),
            {"columns", optionList({reference(columns.user), reference(columns.item),
                                    reference(columns.rating), reference(columns.time)})},
            "Use it");
        columns.time = -1;
    } else if (!style.dayFirst && std::ranges::any_of(cells, dependsOnDayOrder)) {
        reading.note("Read dates with the day before the month.", {"dates", "mdy"}, "Month first");
    }
    return style;
}

MergedIds mergeIds(const std::vector<ListParser>& parsers, IdTable ListParser::* side) {
    std::vector<const IdTable*> tables;
    tables.reserve(parsers.size());
    for (const ListParser& parser : parsers) {
        tables.push_back(&(parser.*side));
    }
    return MergedIds(tables);
}

Names withListedTitles(const MergedIds& items, const std::vector<ListParser>& parsers) {
    QStringList titles(items.names.size());
    for (std::size_t parser = 0; parser < parsers.size(); ++parser) {
        for (std::size_t number = 0; number < parsers[parser].titles.size(); ++number) {
            QString& title = titles[items.indices[parser][number]];
            title = std::max(title, cleanName(std::string_view(parsers[parser].titles[number])));
        }
    }
    return Names(items.names.ids(), titles);
}

Batches earliestOfEachPair(Batches batches) {
    std::vector<Rating> all;
    for (auto& batch : batches) {
        std::ranges::copy(std::exchange(batch, {}), std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {},
                             [](const Rating& rating) { return std::pair(rating.cell(), rating.time); });
    all.erase(std::ranges::unique(all, {}, &Rating::cell).begin(), all.end());
    batches.assign(1, {});
    batches[0] = std::move(all);
    return batches;
}

void noteListFindings(const std::vector<ListParser>& parsers, qint64 given, const Ratings& ratings,
                      Reading& reading) {
    std::vector<qint64> remarks;
    std::vector<qint64> totals;
    QSet<QString> phrases;
    for (const ListParser& parser : parsers) {
        std::ranges::copy(parser.remarks, std::back_inserter(remarks));
        std::ranges::copy(parser.totals, std::back_inserter(totals));
        phrases += parser.phrases;
    }
    std::ranges::sort(remarks);
    std::ranges::sort(totals);
    reading.leaveOutLines(remarks, "not part of the table");
    reading.leaveOutLines(totals, "a summary, not a rating");
    notePhrases(phrases, reading);
    if (given > ratings.size() && reading.options.repeats == Repeats::Latest) {
        reading.note(QString("%1 repeated a pair of user and item. The %2 stands.")
                         .arg(countText(given - ratings.size(), "line"),
                              ratings.hasTimes() ? "latest rating" : "last in the file"),
                     {"repeats", "earliest"}, "Keep the earliest");
    }
}

} // namespace

Ratings readList(TextStream& stream, const TableHead& head, ListColumns columns, Reading& reading,
                 qint64* entries) {
    reading.account.transposed = reading.options.transpose.value_or(false);
    if (reading.account.transposed) {
        std::swap(columns.user, columns.item);
        columns.title = -1;
    }
    const TimeStyle timeStyle = settleTimes(head, columns, reading);
    showListRoles(columns, reading.account);
    checkForWordRatings(head, columns.rating, reading);
    if (reading.showStart) {
        reading.showStart(reading.account);
    }

    std::vector<ListParser> parsers(threadCount(), ListParser(head, columns, timeStyle, reading));
    ListGatherer gathered;
    forEachBlock(stream, head.delimiter, int(parsers.size()), reading.progress.part(0, 0.7),
                 [&](int worker, int place, const TextBlock& block) {
                     gathered.add(parsers[worker], worker, place, block);
                 });
    const qint64 given = gathered.size();
    std::optional<MergedIds> users;
    std::optional<MergedIds> items;
    parallelFor(2, [&](int side) {
        (side == 0 ? users : items) = mergeIds(parsers, side == 0 ? &ListParser::users : &ListParser::items);
    });
    reading.progress.report(0.75);
    Batches batches = gathered.take(*users, *items);
    if (reading.options.repeats == Repeats::Earliest) {
        batches = earliestOfEachPair(std::move(batches));
    }
    reading.progress.report(0.8);
    Ratings ratings = Ratings::fromBatches(
        users->names, columns.title < 0 ? items->names : withListedTitles(*items, parsers),
        std::move(batches), reading.progress.part(0.8, 1));
    noteListFindings(parsers, given, ratings, reading);
    for (const ListParser& parser : parsers) {
        if (entries != nullptr) {
            *entries += parser.entries;
        }
    }
    return ratings;
}

} // namespace lacuna
