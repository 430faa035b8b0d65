#include "views/compare/error_view.h"

#include "model/methods/catalogue.h"
#include "model/scene/test_file.h"
#include "model/settings/defaults.h"

namespace lacuna {

ErrorView::ErrorView(Background& background)
    : Page(background), job_(addJob()), story_(new StoryCard(job_)), byK_(new Plot), byOverlap_(new Plot),
      cards_{new Card(tr("Error against k"), byK_), new Card(tr("Against overlap"), byOverlap_)},
      tryReversal_(new QPushButton) {
    byK_->setObjectName("errorByK");
    byK_->setAccessibleName(tr("Error against k"));
    byOverlap_->setObjectName("errorByOverlap");
    byOverlap_->setAccessibleName(tr("Error against minimum overlap"));
    cards_[0]->setCaption(tr("Lower is better."));
    cards_[0]->setHint(tr("Click to choose k."));
    cards_[1]->setCaption(tr("Pairs that share fewer are left out."));
    tryReversal_->setObjectName("tryReversal");
    tryReversal_->setDefault(true);
    tryReversal_->hide();

    connect(byK_, &Plot::pointChosen, this,
            [this](int series, int index) { chooseSetting("k", byK_->chart().at({series, index}).x()); });
    connect(byOverlap_, &Plot::pointChosen, this, [this](int series, int index) {
        chooseSetting("min-overlap", byOverlap_->chart().at({series, index}).x());
    });
    connect(tryReversal_, &QPushButton::clicked, this, [this] {
        if (const OverlapCurves* reversal = compared_ ? reversalOf(*compared_, ks()) : nullptr) {
            chooseSetting("min-overlap", reversal->minOverlap);
        }
    });

    cards_[1]->addControl(tryReversal_);
    story_->headRowOf(this, cards_);
}

void ErrorView::refresh() {
    const Sides sides = sidesOf(scene());
    const auto reach = [&](int side) { return reachOfK(sides.settings[side], scene().ratings); };
    const bool ownKs = ks()[0] != ks()[1];
    if (!job_->inputsChanged(scene().ratings, protocolOf(scene()), sides.withoutK(), reach(0), reach(1),
                             ownKs ? ks() : Both<int>(), scene().settings.minOverlap)) {
        if (compared_) {
            display();
        }
        return;
    }
    compared_.reset();
    job_->stream<ErrorComparison>(
        [&cache = cache(), scene = scene()](const Progress& progress, const auto& publish) {
            compareErrors(*cache.experiment(scene, progress), scene, publish, progress);
        },
        [this](const ErrorComparison& compared) {
            compared_ = compared;
            for (Card* card : {static_cast<Card*>(story_), cards_[0], cards_[1]}) {
                card->showsPartOf(job_);
            }
            display();
        });
}

Both<int> ErrorView::ks() const {
    return ksOf(sidesOf(scene()), scene().ratings);
}

void ErrorView::display() {
    const Sides sides = sidesOf(scene());
    story_->setStory(storyOf(*compared_, sides, ks()));
    byK_->setChart(chartByK(*compared_, sides, ks()));
    byOverlap_->setChart(chartByOverlap(*compared_, sides, ks()));
    const OverlapCurves* reversal = reversalOf(*compared_, ks());
    tryReversal_->setVisible(reversal != nullptr);
    if (reversal) {
        tryReversal_->setText(tr("Try ≥ %1").arg(reversal->minOverlap));
    }
}

void ErrorView::chooseSetting(const QString& name, double value) {
    Q_EMIT settingsChosen(changed(scene().settings, {{name, QString::number(qRound(value))}}));
}

} // namespace lacuna
