#pragma once

#include "model/scene/page_option.h"
#include "model/scene/scene.h"

#include <QComboBox>
#include <QSpinBox>

namespace lacuna {

/// The controls for the scene's protocol.
class SplitChooser : public QWidget {
    Q_OBJECT

public:
    explicit SplitChooser(QWidget* parent = nullptr);

    /// Emits nothing.
    void display(const Scene& scene);

Q_SIGNALS:
    void optionChosen(const lacuna::OptionChange& change);

private:
    void chooseKind(int index);

    QComboBox* kind_;
    QSpinBox* share_;
    QSpinBox* folds_;
    int shownKind_ = 0;
};

} // namespace lacuna
