#pragma once

#include "views/look/segmented_control.h"
#include "views/page/page.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedWidget>

namespace lacuna {

/// A page that shows one of several views, chosen by a scene option. Each view is a Page, so only the one
/// on show does any work. None is shown a table without ratings.
class StackedPage : public Page {
    Q_OBJECT

public:
    QWidget* figure() override;
    bool advance(int by) override;
    void arrive(int by) override;

protected:
    StackedPage(Background& background, const AnyPageOption& view, QWidget* parent);

    /// Call it once, with a page for each of the option's choices. `header` goes above them.
    void setViews(const QList<Page*>& views, QLayout* header);

    /// The control that switches views, for the subclass to place in its header.
    SegmentedControl* switcher() const { return switcher_; }

    /// Call it last in `refresh`.
    void showView(int place);

private:
    Page* viewAt(int place) const;
    void goTo(int place, int by);

    const AnyPageOption& option_;
    QStackedWidget* stack_;
    SegmentedControl* switcher_;
    /// Each holds a view, and scrolls it where large type leaves too little height.
    QList<QScrollArea*> views_;
};

} // namespace lacuna
