#include "views/page/name_box.h"

#include <QCompleter>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace lacuna {

NameBox::NameBox() : labels_(new QStringListModel(this)) {
    // Nothing may measure every name, as there can be hundreds of thousands.
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setModel(labels_);
    static_cast<QListView*>(view())->setUniformItemSizes(true);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    connect(this, &QComboBox::activated, this, [this] { lineEdit()->setModified(false); });
}

void NameBox::display(const Names& names, int index) {
    if (listed_.changed(names.ids(), names.titles())) {
        QStringList labels(names.size());
        for (int place = 0; place < names.size(); ++place) {
            labels[place] = names.label(place);
        }
        labels_->setStringList(labels);
    }
    if (!lineEdit()->isModified() || !hasFocus()) {
        setCurrentIndex(index);
        // A long name shows its start. With the focus it is selected, to be typed over.
        lineEdit()->end(false);
        lineEdit()->home(hasFocus());
    }
}

} // namespace lacuna
