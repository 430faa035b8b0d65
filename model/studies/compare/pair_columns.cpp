#include "model/studies/compare/pair_columns.h"

#include <algorithm>

namespace lacuna {

std::vector<ColumnGroup> groupColumns(const Ratings& oriented, int first, int second) {
    constexpr int mostShown = 12;
    constexpr std::size_t mostSingledOut = 3;
    std::vector<ColumnGroup> shown;
    std::vector<ColumnGroup> kinds{{{}, {true, true}, true},
                                   {{}, {true, false}, true},
                                   {{}, {false, true}, true},
                                   {{}, {false, false}, true}};
    for (int column = 0; column < oriented.itemCount(); ++column) {
        const std::array rated{oriented.at({first, column}).has_value(),
                               oriented.at({second, column}).has_value()};
        if (oriented.ofItem(column).empty()) {
            continue;
        }
        if (oriented.activeItemCount() <= mostShown) {
            shown.push_back({{column}, rated});
        } else {
            std::ranges::find(kinds, rated, &ColumnGroup::rated)->columns.push_back(column);
        }
    }
    // The most rated are the best known, and stay put when a rating is changed.
    std::vector<int>& shared = kinds[0].columns;
    std::ranges::stable_sort(shared, std::greater(),
                             [&](int column) { return oriented.ofItem(column).count; });
    const std::size_t singled = shared.size() <= mostSingledOut + 1 ? shared.size() : mostSingledOut;
    for (const int column : std::span(shared).first(singled)) {
        shown.push_back({{column}, {true, true}});
    }
    shared.erase(shared.begin(), shared.begin() + std::ptrdiff_t(singled));
    std::ranges::copy_if(kinds, std::back_inserter(shown),
                         [](const ColumnGroup& kind) { return !kind.columns.empty(); });
    return shown;
}

} // namespace lacuna
