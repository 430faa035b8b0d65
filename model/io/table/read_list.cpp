#include "model/io/table/read_list.h"

#include "model/core/parallel.h"
#include "model/io/table/list_gatherer.h"

#include <algorithm>
#include <utility>

namespace lacuna {
namespace {

using Batches = std::vector<std::vector<Rating>>;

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

} // namespace

ListContents readList(TextStream& stream, const ReadPlan& plan, const ReadOptions& options,
                      const Progress& progress) {
    std::vector<ListParser> parsers(threadCount(), ListParser(plan, options));
    ListGatherer gathered;
    forEachBlock(stream, plan.delimiter, int(parsers.size()), progress.part(0, 0.7),
                 [&](int worker, int place, const TextBlock& block) {
                     gathered.add(parsers[worker], worker, place, block);
                 });
    const qint64 given = gathered.size();
    std::optional<MergedIds> users;
    std::optional<MergedIds> items;
    parallelFor(2, [&](int side) {
        (side == 0 ? users : items) = mergeIds(parsers, side == 0 ? &ListParser::users : &ListParser::items);
    });
    progress.report(0.75);
    Batches batches = gathered.take(*users, *items);
    if (options.repeats == Repeats::Earliest) {
        batches = earliestOfEachPair(std::move(batches));
    }
    progress.report(0.8);
    const Ratings ratings = Ratings::fromBatches(
        users->names, plan.columnOf(ColumnRole::Title) < 0 ? items->names : withListedTitles(*items, parsers),
        std::move(batches), progress.part(0.8, 1));
    ListContents list{ratings, given - ratings.size()};
    for (const ListParser& parser : parsers) {
        list.odd.join(parser.odd);
        list.phrases += parser.phrases;
    }
    return list;
}

} // namespace lacuna
