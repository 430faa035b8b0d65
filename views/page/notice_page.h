#pragma once

#include "views/page/page.h"

class QLabel;

namespace lacuna {

/// Stands in for a page that does not apply to the open table, and says why.
class NoticePage : public Page {
    Q_OBJECT

public:
    explicit NoticePage(Background& background, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QLabel* reason_;
};

} // namespace lacuna
