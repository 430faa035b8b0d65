#pragma once

#include "views/page/inputs.h"

#include <QComboBox>

class QStringListModel;

namespace lacuna {

/// Chooses a user or an item, from a list or by typing part of the name. It emits `activated`.
class NameBox : public QComboBox {
public:
    NameBox();

    /// Emits nothing, and leaves alone a name that is being typed.
    void display(const Names& names, int index);

private:
    QStringListModel* labels_;
    Inputs listed_;
};

} // namespace lacuna
