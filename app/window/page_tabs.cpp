#include "app/window/page_tabs.h"

namespace lacuna {

PageTabs::PageTabs(Document& document, QWidget* parent) : QTabBar(parent) {
    setObjectName("pages");
    setAccessibleName(tr("Pages"));
    setDrawBase(false);
    setExpanding(false);
    for (const Choice& page : pageChoices()) {
        const int place = addTab(page.label);
        setTabToolTip(place, page.help);
    }
    connect(this, &QTabBar::currentChanged, &document,
            [&document](int place) { document.setPage(PageId(place)); });
    connect(&document, &Document::sceneChanged, this,
            [this](const Scene& scene) { setCurrentIndex(int(scene.page)); });
}

} // namespace lacuna
