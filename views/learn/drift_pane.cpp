#include "views/learn/drift_pane.h"

#include "model/methods/catalogue.h"
#include "model/settings/measures.h"
#include "model/studies/drift.h"
#include "views/plots/plot.h"

namespace lacuna {

DriftPane::DriftPane(Job* job, QWidget* parent)
    : QWidget(parent), job_(job), plot_(new Plot),
      card_(new Card(tr("How far do similarities move?"), plot_)) {
    plot_->setObjectName("drift");
    plot_->setAccessibleName(tr("Change in similarity as ratings arrive"));
    card_->follow(job_);
    auto* layout = new QVBoxLayout(this);
    setPageSpacing(layout);
    layout->addWidget(card_);
}

void DriftPane::measure(const Scene& scene) {
    if (!job_->inputsChanged(scene.ratings, scene.settings)) {
        return;
    }
    const QString caption =
        tr("%1, by %2. Each pair is compared with its similarity when half of the ratings "
           "were in. Of many users or items, a sample of %3.")
            .arg(scene.title, labelOf(scene.settings.similarity), QString::number(mostInDrift));
    job_->start(
        [scene](const Progress& progress) { return measureDrift(scene.ratings, scene.settings, progress); },
        [this, caption](const std::vector<DriftPoint>& points) {
            plot_->setChart(driftChart(points));
            card_->setCaption(caption);
        });
}

} // namespace lacuna
