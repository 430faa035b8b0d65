#include "views/recommend/list_column.h"

#include "model/studies/recommend/person.h"
#include "model/studies/shown_model.h"
#include "views/look/labels.h"
#include "views/page/figure_export.h"

#include <QStandardItemModel>

namespace lacuna {

ListColumn::ListColumn(Background& background, int place)
    : Page(background), place_(place), ranker_(new QComboBox), list_(new ItemList),
      card_(new Card({}, list_)), job_(addJob()) {
    ranker_->setObjectName(QString("ranker%1").arg(place + 1));
    ranker_->setAccessibleName(tr("How list %1 is ordered").arg(place + 1));
    ranker_->setProperty(headsFigure, true);
    followLook(this, [this] { ranker_->setFont(fontFor(TextRole::Strong)); });
    for (const Choice& choice : listChoices()) {
        ranker_->addItem(choice.label);
        ranker_->setItemData(ranker_->count() - 1, plainTooltip(choice.help), Qt::ToolTipRole);
    }
    connect(ranker_, &QComboBox::activated, this,
            [this](int entry) { Q_EMIT optionChosen(option::recommendLists[place_].to(ListEntry(entry))); });
    list_->setObjectName(QString("list%1").arg(place + 1));
    connect(list_, &ItemList::itemChosen, this, &ListColumn::choose);
    connect(job_, &Job::stateChanged, this, [this](Job::State state) {
        if (state == Job::State::Done) {
            markSelection();
        }
    });
    card_->follow(job_);
    card_->setLeastHeight(160);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(ranker_);
    column->addWidget(card_, 1);
}

void ListColumn::refresh() {
    ranker_->setCurrentIndex(int(entryOnShow(scene(), place_)));
    qobject_cast<QStandardItemModel*>(ranker_->model())
        ->item(int(ListEntry::Prediction))
        ->setEnabled(!scene().ratings.holdsInteractions());
    list_->setAccessibleName(ranker_->currentText());
    if (job_->inputsChanged(scene().ratings, rankerInputs(scene(), place_), scene().selection->user,
                            scene().precision)) {
        job_->start([scene = scene(), place = place_, &cache = cache()](
                        const Progress& progress) { return listOf(scene, place, cache, progress); },
                    [this](const ItemLines& shown) { display(shown); });
    }
    markSelection();
}

bool ListColumn::isExplained() const {
    return option::recommendExplained.of(scene()) == place_ + 1;
}

void ListColumn::choose(int item) {
    Q_EMIT optionChosen(option::recommendExplained.to(place_ + 1));
    Q_EMIT cellChosen({scene().selection->user, item});
}

void ListColumn::display(const ItemLines& shown) {
    card_->setCaption(shown.caption);
    list_->setLines(shown.lines);
    markSelection();
}

void ListColumn::markSelection() {
    if (isExplained()) {
        list_->markItemOrFirst(scene().selection->item);
    } else {
        list_->clearSelection();
    }
    const bool exhausted = list_->count() == 0 && job_->state() == Job::State::Done;
    card_->setMessage(answerHidden() && isExplained() ? answerHiddenMessage()
                      : exhausted ? tr("Nothing is left to recommend. Choose another user.")
                                  : QString());
}

} // namespace lacuna
