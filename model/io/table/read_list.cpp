#include "model/io/table/read_list.h"

#include "model/core/parallel.h"
#include "model/io/read_limits.h"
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

/// Leaves one rating for each pair: the earliest, after `merge(kept, later)` with each of the others in turn.
template <typename Merge>
Batches withPairsMerged(Batches batches, const Progress& progress, Merge merge) {
    Batches byUser(256);
    for (auto& batch : batches) {
        progress.check();
        for (const Rating& rating : std::exchange(batch, {})) {
            byUser[rating.user % byUser.size()].push_back(rating);
        }
    }
    parallelFor(int(byUser.size()), [&](int place) {
        progress.check();
        std::vector<Rating> all = std::exchange(byUser[place], {});
        std::ranges::stable_sort(all, {},
                                 [](const Rating& rating) { return std::pair(rating.cell(), rating.time); });
        std::vector<Rating>& kept = byUser[place];
        for (const Rating& rating : all) {
            if (!kept.empty() && kept.back().cell() == rating.cell()) {
                merge(kept.back(), rating);
            } else {
                kept.push_back(rating);
            }
        }
    });
    return byUser;
}

void addCount(Rating& kept, const Rating& later) {
    kept.value = std::min(kept.value + later.value, limit::magnitude);
    kept.time = later.time;
}

} // namespace

ListCells readList(TextStream& stream, const ReadPlan& plan, const ReadOptions& options,
                   const Progress& progress) {
    std::vector<ListParser> parsers(threadCount(), ListParser(plan, options));
    ListGatherer gathered;
    forEachBlock(stream, plan.delimiter, int(parsers.size()), progress.part(0, 0.7),
                 [&](int worker, int place, const TextBlock& block) {
                     gathered.add(parsers[worker], worker, place, block);
                 });
    const qint64 size = gathered.size();
    std::optional<MergedIds> users;
    std::optional<MergedIds> items;
    parallelFor(2, [&](int side) {
        (side == 0 ? users : items) = mergeIds(parsers, side == 0 ? &ListParser::users : &ListParser::items);
    });
    progress.report(0.75);
    ListCells cells{users->names,
                    plan.columnOf(ColumnRole::Title) < 0 ? items->names : withListedTitles(*items, parsers),
                    gathered.take(*users, *items), size};
    for (const ListParser& parser : parsers) {
        cells.odd.join(parser.odd);
        cells.phrases += parser.phrases;
    }
    return cells;
}

ListContents listRatings(ListCells cells, const ReadPlan& plan, const ReadOptions& options,
                         const Progress& progress) {
    Batches batches = std::move(cells.batches);
    if (plan.kind == TableKind::Interactions) {
        for (auto& batch : batches) {
            cells.size -=
                qint64(std::erase_if(batch, [](const Rating& rating) { return rating.value <= 0; }));
        }
        batches = withPairsMerged(std::move(batches), progress, addCount);
    } else if (options.repeats == Repeats::Earliest) {
        batches = withPairsMerged(std::move(batches), progress, [](Rating&, const Rating&) {});
    }
    const Ratings ratings = Ratings::fromBatches(cells.users, cells.items, std::move(batches), progress);
    return {ratings.as(plan.kind), cells.size - ratings.size()};
}

} // namespace lacuna
