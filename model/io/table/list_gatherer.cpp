#include "model/io/table/list_gatherer.h"

#include "model/core/parallel.h"

namespace lacuna {

void ListGatherer::add(ListParser& parser, int worker, int place, const TextBlock& block) {
    ListBatch batch;
    if (const std::lock_guard lock(mutex_); !spare_.empty()) {
        batch = std::move(spare_.back());
        spare_.pop_back();
    }
    parser.parse(block, batch);
    const std::lock_guard lock(mutex_);
    early_[place] = {worker, std::move(batch)};
    while (auto next = early_.extract(int(stretches_.size()))) {
        auto& [itsWorker, ready] = next.mapped();
        stretches_.push_back({itsWorker, batches_.append(ready)});
        spare_.push_back(std::move(ready));
    }
    checkRatingCount(size());
}

std::vector<std::vector<Rating>> ListGatherer::take(const MergedIds& users, const MergedIds& items) {
    spare_.clear();
    parallelFor(int(stretches_.size()), [&](int place) {
        const Stretch& stretch = stretches_[place];
        for (Rating& rating : stretch.ratings) {
            rating.user = users.indices[stretch.worker][rating.user];
            rating.item = items.indices[stretch.worker][rating.item];
        }
    });
    return batches_.take();
}

} // namespace lacuna
