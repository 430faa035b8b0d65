#pragma once

#include "views/table/grid_fit.h"
#include "views/table/ratings_model.h"

#include <QHeaderView>

namespace lacuna {

/// The names along one side of the table. The selected one or pair stands out, and neighbours carry their
/// rank. It never asks which sections are selected, which Qt answers cell by cell.
class NamesHeader : public QHeaderView {
    Q_OBJECT
public:
    NamesHeader(const RatingsModel& model, Qt::Orientation orientation, QWidget* parent);

    void setFit(GridFit::Header fit);

    QSize sizeHint() const override { return {fit_.depth, fit_.depth}; }

Q_SIGNALS:
    /// A name was clicked with Ctrl, to go with the selected one.
    void pairChosen(lacuna::Pair pair);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& area, int section) const override;

private:
    const RatingsModel& model_;
    GridFit::Header fit_;
};

/// A cell or name that the far edge would cut is left blank: half a number reads as another, and an exported
/// drawing is not clipped.
bool isWorthPainting(const QRect& area, const QRect& viewport);

} // namespace lacuna
