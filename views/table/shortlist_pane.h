#pragma once

#include "views/page/page.h"

class QListWidget;

namespace lacuna {

class Card;

/// Beside a user's plot, the items to recommend to them; beside an item's, the items most like it.
class ShortlistPane : public Page {
    Q_OBJECT

public:
    /// What each entry of the list holds beside its name.
    enum Role { ItemRole = Qt::UserRole, ValueRole, ReasonRole };

    explicit ShortlistPane(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void showMessage();

    QListWidget* list_;
    Card* card_;
    Job* ranking_;
    /// What to say in place of a list with no entry.
    QString whyEmpty_;
};

} // namespace lacuna
