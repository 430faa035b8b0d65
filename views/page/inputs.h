#pragma once

#include "model/ratings/ratings.h"

#include <any>

namespace lacuna {

/// Remembers what some work was last done for.
class Inputs {
public:
    /// Whether these differ from those given last time.  A table counts as the same only if it is the same
    /// snapshot.
    template <typename... Values>
    bool changed(const Ratings& ratings, const Values&... values) {
        SnapshotKey<Values...> key{ratings, {values...}};
        const auto* last = std::any_cast<SnapshotKey<Values...>>(&last_);
        if (last && *last == key) {
            return false;
        }
        last_ = std::move(key);
        return true;
    }

    /// The same for work that needs no table.
    template <typename... Values>
    bool changed(const Values&... values) {
        static const Ratings none;
        return changed(none, values...);
    }

    void forget() { last_.reset(); }

private:
    std::any last_;
};

} // namespace lacuna
