#pragma once

#include "views/page/page.h"

namespace lacuna {

class Card;
class ItemList;

/// Beside a user's plot, the items to recommend to them; beside an item's, the items most like it.
class ShortlistPane : public Page {
    Q_OBJECT

public:
    explicit ShortlistPane(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void showMessage();

    ItemList* list_;
    Card* card_;
    Job* ranking_;
    /// What to say in place of a list with no entry.
    QString whyEmpty_;
};

} // namespace lacuna
