#pragma once

#include "model/io/rating_batches.h"
#include "model/io/table/list_lines.h"

#include <map>
#include <mutex>

namespace lacuna {

/// Puts the blocks of a list, which threads parse in any order, back into the order of the file.
class ListGatherer {
public:
    /// Parses the block, with the parser that this worker alone uses.
    void add(ListParser& parser, int worker, int place, const TextBlock& block);

    qint64 size() const { return qint64(batches_.size()); }

    /// For Ratings::fromBatches, with users and items numbered as their names are.
    std::vector<std::vector<Rating>> take(const MergedIds& users, const MergedIds& items);

private:
    struct Stretch {
        int worker = 0;
        std::span<Rating> ratings;
    };

    std::mutex mutex_;
    std::vector<ListBatch> spare_;
    /// Parsed blocks that wait for an earlier one, with their workers.
    std::map<int, std::pair<int, ListBatch>> early_;
    std::vector<Stretch> stretches_;
    RatingBatches batches_;
};

} // namespace lacuna
