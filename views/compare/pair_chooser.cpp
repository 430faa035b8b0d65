#include "views/compare/pair_chooser.h"

#include "model/scene/options.h"
#include "views/look/labels.h"

#include <QComboBox>
#include <QCompleter>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace lacuna {

PairChooser::PairChooser(QWidget* parent)
    : QWidget(parent), axis_(new SegmentedControl(tr("Compare"), option::similarityBetween.choices())),
      names_(new QStringListModel(this)) {
    connect(axis_, &SegmentedControl::chosen, this, [this] { Q_EMIT axisChosen(across(pair_.between)); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(axis_);
    row->addWidget(addNames(0));
    row->addWidget(plainLabel(tr("and")));
    row->addWidget(addNames(1));
}

QComboBox* PairChooser::addNames(int member) {
    auto* box = boxes_[member] = new QComboBox;
    box->setObjectName(member == 0 ? "firstOfPair" : "secondOfPair");
    box->setAccessibleName(member == 0 ? tr("The first of the pair") : tr("The second of the pair"));
    // Nothing may measure every name, as there can be hundreds of thousands.
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setModel(names_);
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    connect(box, &QComboBox::activated, this, [this, member](int index) {
        boxes_[member]->lineEdit()->setModified(false);
        std::array chosen{pair_.first, pair_.second};
        // To choose the other of the pair swaps the two.
        chosen[1 - member] = index == chosen[1 - member] ? chosen[member] : chosen[1 - member];
        chosen[member] = index;
        pair_ = {pair_.between, chosen[0], chosen[1]};
        Q_EMIT pairChosen(pair_);
    });
    return box;
}

void PairChooser::display(const Ratings& ratings, Pair pair) {
    pair_ = pair;
    const Names names = ratings.along(pair.between).users();
    if (listed_.changed(names.ids(), names.titles())) {
        QStringList labels(names.size());
        for (int index = 0; index < names.size(); ++index) {
            labels[index] = names.label(index);
        }
        names_->setStringList(labels);
    }
    axis_->setCurrent(int(pair.between));
    for (const auto& [box, index] : {std::pair(boxes_[0], pair.first), {boxes_[1], pair.second}}) {
        if (!box->lineEdit()->isModified() || !box->hasFocus()) {
            box->setCurrentIndex(index);
            // A long name shows its start. With the focus it is selected, to be typed over.
            box->lineEdit()->end(false);
            box->lineEdit()->home(box->hasFocus());
        }
    }
}

} // namespace lacuna
