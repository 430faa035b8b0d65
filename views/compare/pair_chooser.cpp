#include "views/compare/pair_chooser.h"

#include "model/scene/options.h"
#include "views/look/labels.h"

#include <QHBoxLayout>

namespace lacuna {

PairChooser::PairChooser(QWidget* parent)
    : QWidget(parent), axis_(new SegmentedControl(tr("Compare"), option::similarityBetween.choices())) {
    connect(axis_, &SegmentedControl::chosen, this, [this] { Q_EMIT axisChosen(across(pair_.between)); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(axis_);
    row->addWidget(addNames(0));
    row->addWidget(plainLabel(tr("and")));
    row->addWidget(addNames(1));
}

NameBox* PairChooser::addNames(int member) {
    auto* box = boxes_[member] = new NameBox;
    box->setObjectName(member == 0 ? "firstOfPair" : "secondOfPair");
    box->setAccessibleName(member == 0 ? tr("The first of the pair") : tr("The second of the pair"));
    connect(box, &QComboBox::activated, this, [this, member](int index) {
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
    axis_->setCurrent(int(pair.between));
    boxes_[0]->display(names, pair.first);
    boxes_[1]->display(names, pair.second);
}

} // namespace lacuna
