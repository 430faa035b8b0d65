#pragma once

#include "model/studies/heat_grid.h"
#include "views/look/colour_scale.h"

#include <QWidget>

namespace lacuna {

/// A matrix as colours. A cell is a QPoint: x is its column and y its row. The wheel or + and - zoom, a drag
/// pans, 0 shows everything, and the arrow keys choose the next cell.
class Heatmap : public QWidget {
    Q_OBJECT

public:
    struct Options {
        bool rowNames = true;
        bool columnNames = true;
        bool colourBar = true;
        /// Otherwise cells stretch to fill the widget.
        bool squareCells = false;
        int decimals = 2;
        /// What a hatched cell is called.
        QString undefinedText = "undefined";
    };

    explicit Heatmap(QWidget* parent = nullptr);

    void setOptions(const Options& options);
    const Options& options() const { return options_; }

    /// Keeps the zoom if the matrix has the same size as before.
    void setGrid(HeatGrid grid, const ColourScale& scale);
    const HeatGrid& grid() const { return grid_; }
    const ColourScale& colourScale() const { return scale_; }

    /// Outlines a cell. A coordinate of -1 stands for the whole row, or the whole column.
    void setSelected(std::optional<QPoint> cell);
    std::optional<QPoint> selected() const { return selected_; }

    /// Covers the selection, and its mirror image, which in a matrix of pairs says the same.
    void setSelectionHidden(bool hidden);
    /// The blocks of cells that are covered.
    QList<QRect> hiddenCells() const;
    QRect selectedCells() const;

    /// The cells on screen.
    QRect view() const { return view_; }

    /// Emits nothing.
    void setView(QRect cells);

    /// Above 1 moves in, on the selection or else the middle.
    void zoom(double factor);
    void showEverything();

    /// Where a cell is drawn, in this widget.
    QRectF rectOf(QPoint cell) const;
    QString tooltipOf(QPoint cell) const;

    QSize sizeHint() const override { return {240, 200}; }
    QSize minimumSizeHint() const override { return {40, 40}; }

Q_SIGNALS:
    void cellChosen(int row, int column);
    /// The user zoomed or panned.
    void viewChanged(QRect cells);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<QPoint> cellAt(QPointF position) const;
    /// The selected cell, or the middle on screen of the selected row or column.
    std::optional<QPoint> cursorCell() const;
    void zoomAbout(double factor, QPointF cell);
    void moveView(QRect cells);
    void choose(QPoint cell);

    HeatGrid grid_;
    ColourScale scale_;
    Options options_;
    QRect view_;
    std::optional<QPoint> selected_;
    QPointF pressedAt_;
    QRect pressedView_;
    bool dragging_ = false;
    bool selectionHidden_ = false;
};

} // namespace lacuna
