#pragma once

#include "views/page/card.h"
#include "views/page/item_list.h"
#include "views/page/page.h"

#include <QComboBox>

namespace lacuna {

/// One of the lists that stand side by side, under the choice of its ranker.
class ListColumn : public Page {
    Q_OBJECT

public:
    ListColumn(Background& background, int place);

protected:
    void refresh() override;

private:
    bool isExplained() const;
    void choose(int item);
    void display(const ItemLines& shown);
    void markSelection();

    int place_;
    QComboBox* ranker_;
    ItemList* list_;
    Card* card_;
    Job* job_;
};

} // namespace lacuna
