#include "views/similarity/similarity_page.h"

#include "model/methods/catalogue.h"
#include "model/settings/measures.h"
#include "model/studies/similarity_map.h"
#include "views/look/folding_row.h"

namespace lacuna {
namespace {

PairMaps::Picture pictureOfPairs(const Ratings& ratings, const SimilarityQuestion& question,
                                 const Progress& progress) {
    const auto matrices = question.answer(ratings, progress);
    const ColourScale scale =
        ColourScale::robust(matrices->overviewOffDiagonal(0)).stating(matrices->overview()[0].values);
    return {
        matrices, {scale}, question.quantity == Quantity::Overlap, question.quantity == Quantity::Distance};
}

PairMaps* newSimilarityMap(Job* closerLook) {
    auto* map = new Heatmap;
    map->setObjectName("similarityMap");
    map->setAccessibleName(QObject::tr("Heatmap of all pairs"));
    return new PairMaps(map, {map}, closerLook);
}

SegmentedControl* newMeasureSwitch() {
    auto* control = new SegmentedControl(QObject::tr("Similarity"),
                                         {{definitionOf(Measure::CosineZero).name, QObject::tr("Cosine"),
                                           QObject::tr("Cosine, with 1 for any interaction and 0 for a gap")},
                                          {definitionOf(Measure::Jaccard).name, QObject::tr("Jaccard"),
                                           QObject::tr("What both have, as a share of what either has")}});
    control->setObjectName("interaction-measure");
    control->hide();
    return control;
}

} // namespace

SimilarityPage::SimilarityPage(Background& background, QWidget* parent)
    : Page(background, parent), mapJob_(addJob()), map_(newSimilarityMap(addJob())),
      nearest_(new NearestList(addJob())), between_(addSwitch(option::similarityBetween, tr("Compare"))),
      quantity_(addSwitch(option::similarityQuantity, tr("Show"))),
      order_(addSwitch(option::similarityOrder, tr("Order"))), measure_(newMeasureSwitch()) {
    connect(measure_, &SegmentedControl::chosen, this, [this](const QString& name) {
        Q_EMIT settingsChosen(changed(scene().settings, {{"similarity", name}}));
    });
    map_->follow(mapJob_);
    connect(map_, &PairMaps::pairChosen, this, [this](int /*map*/, Pair pair) { Q_EMIT pairChosen(pair); });
    connect(nearest_, &NearestList::pairChosen, this, &Page::pairChosen);

    auto* row = new QHBoxLayout;
    row->addWidget(map_, 13);
    row->addWidget(nearest_, 7);
    followLook(this, [this] { nearest_->setMaximumWidth(scaled(300)); });
    for (Card* card : std::array<Card*, 2>{map_, nearest_}) {
        card->setLeastHeight(160);
        card->alignWithControls();
    }
    auto* column = new QVBoxLayout(this);
    setPageSpacing(column);
    column->addWidget(new FoldingRow({between_, measure_, quantity_}, order_));
    column->addLayout(row, 1);
}

void SimilarityPage::refresh() {
    const SimilarityQuestion question(scene());
    between_->setCurrent(int(question.between));
    quantity_->setCurrent(int(question.quantity));
    quantity_->setSegmentEnabled("distance", definitionOf(question.measure.similarity).isDistance);
    order_->setCurrent(int(question.order));
    measure_->setVisible(scene().ratings.holdsInteractions());
    measure_->setCurrent(definitionOf(question.measure.similarity).name);

    const bool empty = scene().ratings.empty();
    const std::optional<int> subject = subjectOf(scene());
    map_->setMessage(empty ? noRatingsMessage() : QString());
    nearest_->setVisible(!empty && subject);
    map_->setSelectionHidden(answerHidden());
    nearest_->setAnswerHidden(answerHidden());
    if (mapJob_->inputsChanged(scene().ratings, question)) {
        startMap();
    }
    if (subject) {
        nearest_->list(scene().ratings, question.between, *subject, question.measure);
    }
    markPair();
}

void SimilarityPage::startMap() {
    const SimilarityQuestion question(scene());
    map_->expire();
    mapJob_->start([ratings = scene().ratings, question](
                       const Progress& progress) { return pictureOfPairs(ratings, question, progress); },
                   [this, question](const PairMaps::Picture& picture) {
                       map_->setTitle(question.title());
                       map_->display(picture);
                       markPair();
                   });
}

void SimilarityPage::markPair() {
    const Axis between = SimilarityQuestion(scene()).between;
    const std::optional<int> subject = subjectOf(scene());
    const int other = scene().pair && scene().pair->between == between ? scene().pair->second : -1;
    map_->setSelected(subject ? std::optional(Pair{between, *subject, other}) : std::nullopt);
    nearest_->setSelected(scene().pair);
}

} // namespace lacuna
