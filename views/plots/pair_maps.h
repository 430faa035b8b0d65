#pragma once

#include "model/studies/pair_matrices.h"
#include "views/page/card.h"
#include "views/plots/heatmap.h"

namespace lacuna {

/// A card with a heatmap for each quantity of a PairMatrices. They zoom and pan together. A sample is
/// labelled as one, and gives way to the exact values once few enough are on screen.
class PairMaps : public Card {
    Q_OBJECT

public:
    struct Picture {
        std::shared_ptr<const PairMatrices> matrices;
        /// One for each quantity.
        std::vector<ColourScale> scales;
        bool wholeNumbers = false;
        /// Low values are the near ones.
        bool distances = false;
    };

    /// `content` holds `maps`. `closerLook` is a job for this card's own use.
    PairMaps(QWidget* content, const QList<Heatmap*>& maps, Job* closerLook);

    void display(const Picture& picture);

    /// What is drawn no longer matches the table, so it answers no clicks until the next display.
    void expire();

    /// Outlines a pair. With a `second` of -1, it outlines the whole row of the first.
    void setSelected(std::optional<Pair> pair);

    /// Covers what is outlined, while it would give away the answer of a working.
    void setSelectionHidden(bool hidden);

    /// Whether there are enough rows to need the zoom buttons.
    bool crowded() const;

Q_SIGNALS:
    void pairChosen(int map, lacuna::Pair pair);

private:
    void addZoomButton(const QString& text, const QString& name, const std::function<void()>& zoom);
    void lookAt(QRect cells);
    void showGrids(const std::vector<HeatGrid>& grids);

    QList<Heatmap*> maps_;
    QList<QWidget*> zoomButtons_;
    Job* closerLook_;
    Picture picture_;
};

} // namespace lacuna
