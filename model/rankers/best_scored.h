#pragma once

#include "model/rankers/ranker.h"

#include <algorithm>
#include <limits>

namespace lacuna {

/// The user's list, given a score for each of `items`. Ties go to the more popular item, and then by name.
template <typename Number>
RankedList bestScored(const Ratings& ratings, int user, std::span<const int> items, const Number* scores,
                      ListShape shape) {
    // Compared as floats, so that scores which differ only by rounding error tie.
    const auto standing = [&](const RankedItem& entry) {
        return std::tuple(-float(entry.score), -ratings.ofItem(entry.item).count,
                          ratings.items().placeByName(entry.item));
    };
    RankedList heap;
    float worstKept = -std::numeric_limits<float>::infinity();
    for (std::size_t place = 0; place < items.size(); ++place) {
        if (float(scores[place]) < worstKept || (!shape.includeRated && ratings.at({user, items[place]}))) {
            continue;
        }
        heap.push_back({items[place], double(scores[place])});
        std::ranges::push_heap(heap, {}, standing);
        if (std::ssize(heap) > shape.length) {
            std::ranges::pop_heap(heap, {}, standing);
            worstKept = float(heap.back().score);
            heap.pop_back();
        }
    }
    std::ranges::sort_heap(heap, {}, standing);
    return heap;
}

} // namespace lacuna
