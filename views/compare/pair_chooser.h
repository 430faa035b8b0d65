#pragma once

#include "model/scene/scene.h"
#include "views/look/segmented_control.h"
#include "views/page/name_box.h"

#include <array>

namespace lacuna {

/// Chooses two users, or two items, by name.
class PairChooser : public QWidget {
    Q_OBJECT

public:
    explicit PairChooser(QWidget* parent = nullptr);

    /// Emits nothing.
    void display(const Ratings& ratings, Pair pair);

Q_SIGNALS:
    void pairChosen(lacuna::Pair pair);
    /// The user wants a pair of the other kind.
    void axisChosen(lacuna::Axis axis);

private:
    NameBox* addNames(int member);

    SegmentedControl* axis_;
    std::array<NameBox*, 2> boxes_{};
    Pair pair_;
};

} // namespace lacuna
