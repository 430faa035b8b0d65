#pragma once

#include "model/studies/factorisation/product_figures.h"

#include <QLabel>
#include <QLineEdit>

namespace lacuna {

class Heatmap;

/// Five heatmaps laid out as a matrix product, so that a row of U and a column of V meet at their cell:
///
///     summary   V     R
///     U         U V   R − U V
///
/// They are named "u", "v", "product", "ratings" and "residual".
class ProductView : public QWidget {
    Q_OBJECT

public:
    explicit ProductView(QWidget* parent = nullptr);

    void display(ProductExcerpt excerpt, std::optional<Cell> selection, int decimals, bool editable);
    void setSummary(const QString& text) { summary_->setText(text); }

    /// Covers the selected cell of the product and of the residuals.
    void setAnswerHidden(bool hidden);

    /// How many items and users there is room to show with their numbers.
    QSize capacity() const;

    QSize minimumSizeHint() const override { return {300, 160}; }

Q_SIGNALS:
    void cellChosen(lacuna::Cell cell);
    void rowChosen(lacuna::Axis axis, int index);
    /// A `factor` equal to the rank is the bias.
    void factorTyped(lacuna::Axis axis, int index, int factor, double value);
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Matrix {
        Heatmap* map = nullptr;
        QLabel* title = nullptr;
    };

    Matrix addMatrix(const QString& name, const QString& title, const QString& description);
    void arrange();
    void select(Cell cell);
    void beginEdit(Heatmap* map, const QString& text);
    void endEdit(bool keep);

    Matrix u_;
    Matrix v_;
    Matrix product_;
    Matrix ratings_;
    Matrix residual_;
    QLabel* summary_;
    QLineEdit* editor_;
    ProductExcerpt excerpt_;
    int decimals_ = 2;
    bool editable_ = false;
    /// The factor last chosen in U or V, while one of them has the focus.
    int factor_ = 0;
    /// The heatmap and the cell under the editor, while it is open.
    Heatmap* edited_ = nullptr;
    QPoint editedCell_;
};

} // namespace lacuna
