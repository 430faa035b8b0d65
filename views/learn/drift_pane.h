#pragma once

#include "model/scene/scene.h"
#include "views/page/card.h"

namespace lacuna {

class Plot;

/// How far user and item similarities move as ratings arrive.
class DriftPane : public QWidget {
public:
    explicit DriftPane(Job* job, QWidget* parent = nullptr);

    void measure(const Scene& scene);

private:
    Job* job_;
    Plot* plot_;
    Card* card_;
};

} // namespace lacuna
