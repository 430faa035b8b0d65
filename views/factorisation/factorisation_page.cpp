#include "views/factorisation/factorisation_page.h"

#include "model/core/text.h"
#include "model/ratings/most_rated.h"
#include "model/scene/options.h"
#include "model/scene/selection.h"
#include "model/studies/factorisation/factorisation_frame.h"
#include "views/factorisation/product_view.h"
#include "views/look/labels.h"
#include "views/plots/plot.h"

#include <QComboBox>
#include <QPushButton>

#include <set>

namespace lacuna {
namespace {

/// To the decimals on screen, so that a hand calculation from them comes out the same.
Factors roundedFactors(Factors factors, int decimals) {
    factors.mean = roundHalfUp(factors.mean, decimals);
    for (auto* values :
         {&factors.users.values, &factors.users.biases, &factors.items.values, &factors.items.biases}) {
        for (double& value : *values) {
            value = roundHalfUp(value, decimals);
        }
    }
    return factors;
}

QWidget* stackedOver(QWidget* figure, QWidget* line) {
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->addWidget(figure, 1);
    column->addWidget(line);
    return both;
}

} // namespace

FactorisationPage::FactorisationPage(Background& background, QWidget* parent)
    : FittedPage(tr("epoch"), option::factorisationView, background, parent), product_(new ProductView),
      dotProduct_(paragraphLabel({}, TextRole::Body, ColourRole::Accent)), errors_(new Plot),
      items_(new Plot), plots_(new QHBoxLayout), holdOut_(new QComboBox),
      refit_(new QPushButton(tr("Back to the fit"))),
      productCard_(addCard("matrices", tr("R ≈ U × V"), stackedOver(product_, dotProduct_))),
      errorsCard_(addCard("errors", tr("Error by epoch"), errors_)),
      itemsCard_(addCard("item-map", tr("Items by their factors"), items_)) {
    dotProduct_->setObjectName("dot-product");
    holdOut_->setObjectName("hold-out");
    holdOut_->setAccessibleName(tr("Ratings held out"));
    holdOut_->setToolTip(tr("Hide some ratings from training, to see how well the fit predicts them"));
    errorsCard_->addControl(holdOut_);
    itemsCard_->alignWithControls();
    refit_->setObjectName("refit");
    refit_->hide();
    productCard_->addControl(refit_);

    cardColumn()->addWidget(productCard_, 3);
    cardColumn()->addLayout(plots_, 2);
    plots_->addWidget(errorsCard_, 1);
    plots_->addWidget(itemsCard_, 1);
    for (Card* card : {productCard_, errorsCard_, itemsCard_}) {
        card->follow(frameJob_);
    }
    patience_.setSingleShot(true);
    patience_.setInterval(200);
    connect(&patience_, &QTimer::timeout, this, &FactorisationPage::showTrainingState);
    connect(trainingJob_, &Job::stateChanged, this, &FactorisationPage::showTrainingState);
    connectControls();
}

void FactorisationPage::connectControls() {
    connect(playback(), &PlaybackBar::stopChosen, this, [this](int stop) {
        chooseEpoch(run_ && stop < std::ssize(run_->models) ? std::next(run_->models.begin(), stop)->first
                                                            : stop);
    });
    connect(errors_, &Plot::pointChosen, this, [this](int /*series*/, int epoch) { chooseEpoch(epoch); });
    connect(items_, &Plot::pointChosen, this,
            [this](int /*series*/, int index) { choose(Axis::Items, frame_->mapped[index]); });
    connect(holdOut_, &QComboBox::activated, this, [this] {
        Q_EMIT optionChosen(option::factorisationHoldOut.to(holdOut_->currentData().toDouble()));
    });
    connect(refit_, &QPushButton::clicked, this, [this] { Q_EMIT factorsTyped({}); });
    connect(product_, &ProductView::cellChosen, this, [this](Cell cell) {
        if (scene().ratings.contains(cell)) {
            Q_EMIT cellChosen(cell);
        }
    });
    connect(product_, &ProductView::rowChosen, this, [this](Axis axis, int index) { choose(axis, index); });
    connect(product_, &ProductView::factorTyped, this, &FactorisationPage::typeFactor);
    connect(product_, &ProductView::resized, this, &FactorisationPage::drawFrame);
}

void FactorisationPage::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCards();
}

void FactorisationPage::arrangeCards() {
    const bool both = height() >= scaled(800);
    // In large type, the product of more than a few users has no room for its names.
    const bool legible =
        hasSmallProduct(scene().ratings) && (!isLargeType() || scene().ratings.userCount() <= 12);
    const FactorisationView view = option::factorisationView.of(scene()).value_or(
        legible ? FactorisationView::Product : FactorisationView::Training);
    offerViews(!both, int(view));
    const bool product = view == FactorisationView::Product;
    productCard_->setVisible(both || product);
    errorsCard_->setVisible(both || !product);
    itemsCard_->setVisible(both || !product);
    plots_->setDirection(both || width() > 3 * height() / 2 ? QBoxLayout::LeftToRight
                                                            : QBoxLayout::TopToBottom);
}

void FactorisationPage::refresh() {
    arrangeCards();
    const double share = factorisationHoldOut(scene());
    holdOut_->clear();
    for (const double choice : std::set{0.0, 0.1, 0.2, 0.5, share}) {
        holdOut_->addItem(choice > 0 ? tr("Hold out %1").arg(shortPercentText(choice)) : tr("Hold out none"),
                          choice);
    }
    holdOut_->setCurrentIndex(holdOut_->findData(share));
    if (!prepare()) {
        replace(run_, {});
        replace(recorder_, {});
        trainingJob_->cancel();
        frameJob_->cancel();
        return;
    }
    const auto recorder = cache().training(scene());
    if (trainingJob_->inputsChanged(std::uintptr_t(recorder.get())) || !recorder_) {
        replace(recorder_, recorder);
        train();
    } else {
        drawFrame();
    }
}

void FactorisationPage::train() {
    replace(trainedOn_, std::make_shared<Ratings>(scene().ratings));
    if (run_ || !frame_) {
        patience_.start();
    }
    replace(run_, {});
    trainingJob_->stream<std::shared_ptr<const TrainingRun>>(
        [recorder = recorder_](const Progress& progress, const auto& publish) {
            recorder->run(progress, publish);
        },
        [this](const std::shared_ptr<const TrainingRun>& run) {
            replace(run_, run);
            drawFrame();
        });
}

void FactorisationPage::showTrainingState() {
    if (!recorder_) {
        return;
    }
    QString message;
    if (trainingJob_->state() == Job::State::Failed) {
        message = trainingJob_->failure();
    } else if (!run_ && !patience_.isActive()) {
        message = trainingJob_->state() == Job::State::Running
                      ? tr("Getting ready to train…")
                      : tr("Stopped. Change any setting to start again.");
    }
    productCard_->setMessage(message);
    itemsCard_->setMessage(message);
    // The curve of a fit that diverged shows how it went wrong.
    errorsCard_->setMessage(run_ ? QString() : message);
    if (frame_ && run_) {
        showErrors(*frame_);
    }
}

void FactorisationPage::drawFrame() {
    // A page that is being shown again is resized before it catches up with the scene.
    if (!run_ || !trainedOn_->sameAs(scene().ratings)) {
        return;
    }
    frameJob_->start(
        [scene = scene(), run = run_, room = product_->capacity()](const Progress& progress) {
            return std::make_shared<const FactorisationFrame>(scene, run, room, progress);
        },
        [this](const std::shared_ptr<const FactorisationFrame>& frame) {
            replace(frame_, frame);
            showFrame(*frame);
            showTrainingState();
        });
}

void FactorisationPage::showFrame(const FactorisationFrame& frame) {
    const Ratings& ratings = frame.model->ratings();
    const int decimals = scene().precision.decimals;
    const bool editable = hasSmallProduct(ratings);
    const bool whole = std::ssize(frame.excerpt.users) == ratings.userCount() &&
                       std::ssize(frame.excerpt.items) == ratings.itemCount();
    product_->setSummary(frame.summary(decimals));
    product_->display(frame.excerpt, frame.cell, decimals, editable);
    productCard_->setTitle(whole ? tr("R ≈ U × V")
                                 : tr("R ≈ U × V, for the users and items with most ratings"));
    productCard_->setHint(editable ? tr("Type over any number in U or V.") : QString());
    refit_->setVisible(frame.typed);
    product_->setAnswerHidden(answerHidden());
    dotProduct_->setText(answerHidden() ? " " : frame.dotProduct);

    items_->setChart(frame.map);
    items_->setSelected(ChartPoint{0, placeAmong(frame.mapped, frame.cell.item)});
    itemsCard_->setTitle(std::ssize(frame.mapped) < ratings.itemCount()
                             ? tr("The %1 most rated items").arg(frame.mapped.size())
                             : tr("Items by their factors"));
}

void FactorisationPage::showErrors(const FactorisationFrame& frame) {
    const TrainingRun& run = *frame.run;
    errors_->setChart(frame.errors());
    errorsCard_->setCaption(frame.errorsCaption());

    const bool training = trainingJob_->state() == Job::State::Running;
    const bool stopped = !training && !run.finished() && frame.epoch == run.latestEpoch();
    const auto last = int(run.models.size()) - 1;
    playback()->setEnabled(!frame.typed);
    playback()->setPace(std::chrono::milliseconds(std::clamp(6000 / (last + 1), 30, 500)));
    playback()->display(
        int(std::distance(run.models.begin(), run.models.find(frame.epoch))), last,
        (stopped ? tr("Stopped at %1 of %2") : tr("Epoch %1 of %2")).arg(frame.epoch).arg(run.epochs),
        training && !option::factorisationEpoch.of(scene()));
}

void FactorisationPage::chooseEpoch(int epoch) {
    Q_EMIT optionChosen(option::factorisationEpoch.to(
        epoch == 0 || (run_ && epoch < run_->epochs) ? std::optional(epoch) : std::nullopt));
}

void FactorisationPage::typeFactor(Axis axis, int index, int factor, double value) {
    // The scene may already hold an edit that is not drawn yet.
    if (!haveSameNames(frame_->model->ratings(), scene().ratings)) {
        return;
    }
    const auto typed = std::make_shared<TypedFactors>(
        scene().typedFactors
            ? *scene().typedFactors
            : TypedFactors{roundedFactors(frame_->model->factors(), scene().precision.decimals),
                           frame_->model->settings().biases});
    FactorRows& rows = typed->factors.of(axis);
    (factor < rows.rank ? rows.row(index)[factor] : rows.biases[index]) = value;
    Q_EMIT factorsTyped(typed);
}

} // namespace lacuna
