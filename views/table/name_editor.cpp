#include "views/table/name_editor.h"

#include "views/look/theme.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QRect>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace lacuna {

NameEditor::NameEditor(const RatingsModel& model, RatingsView& view)
    : QLineEdit(&view), model_(model), view_(view) {
    setObjectName("name");
    setMaxLength(longestName);
    hide();
    connect(&view, &RatingsView::visibleBlockChanged, this, &NameEditor::place);
}

void NameEditor::open(Axis axis, int index) {
    axis_ = axis;
    index_ = index;
    table_ = model_.ratings();
    const QRect shown = view_.visiblePlaces();
    if (const int at = model_.placeOf(axis, index);
        axis == Axis::Users && (at < shown.top() || at > shown.bottom())) {
        view_.verticalScrollBar()->setValue(at);
    } else if (axis == Axis::Items && (at < shown.left() || at > shown.right())) {
        view_.horizontalScrollBar()->setValue(at);
    }
    setAccessibleName(tr("Name of the %1").arg(nounFor(axis)));
    setText(table_->along(axis).users().label(index));
    selectAll();
    place();
    show();
    raise();
    setFocus();
}

bool NameEditor::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        finish(key == Qt::Key_Tab ? 1 : -1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish(0);
    } else if (key == Qt::Key_Escape) {
        dismiss();
    } else {
        if (event->type() == QEvent::FocusOut &&
            static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
            finish(0);
        }
        const bool known = QLineEdit::event(event);
        // The grid would take a key that is of no use here as its own.
        if (key != 0) {
            event->accept();
        }
        return known;
    }
    return true;
}

void NameEditor::place() {
    if (!table_ || !table_->sameAs(model_.ratings())) {
        return;
    }
    const QHeaderView& header = *(axis_ == Axis::Users ? view_.verticalHeader() : view_.horizontalHeader());
    const int start = header.sectionViewportPosition(model_.placeOf(axis_, index_));
    const QRect section = axis_ == Axis::Users
                              ? QRect(0, start, header.width(), header.defaultSectionSize())
                              : QRect(start, 0, header.defaultSectionSize(), header.height());
    QRect box(0, 0, std::min(view_.width(), std::max(section.width(), scaled(100))), sizeHint().height());
    box.moveCenter(header.pos() + section.center());
    box.moveLeft(std::clamp(box.left(), 0, view_.width() - box.width()));
    box.moveTop(std::max(0, std::min(box.top(), view_.height() - box.height())));
    setGeometry(box);
}

void NameEditor::finish(int step) {
    if (!table_ || !table_->sameAs(model_.ratings())) {
        dismiss();
        return;
    }
    const Names names = table_->along(axis_).users();
    const QString name = text().simplified();
    // A new name may change the order, so the next is found first.
    const int place = model_.placeOf(axis_, index_) + step;
    const int next = step != 0 && place >= 0 && place < names.size() ? model_.indexAt(axis_, place) : -1;
    dismiss();
    if (name != names.label(index_)) {
        Q_EMIT nameTyped(axis_, index_, name);
    }
    if (next >= 0) {
        // A name that was refused is asked for again, or what is typed next would land in a cell.
        open(axis_, model_.ratings().along(axis_).users().label(index_) == name ? next : index_);
    }
}

void NameEditor::dismiss() {
    if (!std::exchange(table_, std::nullopt)) {
        return;
    }
    if (hasFocus()) {
        view_.setFocus();
    }
    hide();
}

} // namespace lacuna
