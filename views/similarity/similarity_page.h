#pragma once

#include "views/look/segmented_control.h"
#include "views/page/page.h"
#include "views/plots/pair_maps.h"
#include "views/similarity/nearest_list.h"

namespace lacuna {

/// Who is like whom?
class SimilarityPage : public Page {
    Q_OBJECT

public:
    explicit SimilarityPage(Background& background, QWidget* parent = nullptr);

    QWidget* figure() override { return map_; }

protected:
    void refresh() override;

private:
    void startMap();
    void markPair();

    Job* mapJob_;
    PairMaps* map_;
    NearestList* nearest_;
    SegmentedControl* between_;
    SegmentedControl* quantity_;
    SegmentedControl* order_;
    /// For interactions, which have no Settings panel.
    SegmentedControl* measure_;
};

} // namespace lacuna
