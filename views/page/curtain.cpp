#include "views/page/curtain.h"

#include "views/page/job.h"

#include <QEvent>
#include <QMetaObject>

#include <algorithm>

namespace lacuna {
namespace {

QList<Job*> ownJobsOf(const QWidget* page) {
    return page->findChildren<Job*>(Qt::FindDirectChildrenOnly);
}

} // namespace

Curtain::Curtain(QWidget* page) : QWidget(page) {
    setObjectName("curtain");
    setAutoFillBackground(true);
    setGeometry(page->rect());
    page->installEventFilter(this);
    for (const Job* job : ownJobsOf(page)) {
        connect(job, &Job::stateChanged, this, &Curtain::liftWhenDone, Qt::QueuedConnection);
    }
    show();
    QMetaObject::invokeMethod(this, &Curtain::liftWhenDone, Qt::QueuedConnection);
}

bool Curtain::eventFilter(QObject* /*page*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

/// The page starts its jobs after this.
void Curtain::showEvent(QShowEvent* /*event*/) {
    raise();
    QMetaObject::invokeMethod(this, &Curtain::liftWhenDone, Qt::QueuedConnection);
}

void Curtain::liftWhenDone() {
    const auto running = [](const Job* job) { return job->state() == Job::State::Running; };
    if (isVisible() && std::ranges::none_of(ownJobsOf(parentWidget()), running)) {
        hide();
        deleteLater();
    }
}

} // namespace lacuna
