#pragma once

#include "views/page/document.h"

#include <QTabBar>

namespace lacuna {

/// A tab for each page, kept in step with the document.
class PageTabs : public QTabBar {
    Q_OBJECT

public:
    explicit PageTabs(Document& document, QWidget* parent = nullptr);
};

} // namespace lacuna
