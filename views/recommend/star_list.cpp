#include "views/recommend/star_list.h"

#include "model/core/text.h"
#include "model/ratings/mention.h"
#include "views/look/labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lacuna {
namespace {

class StarDelegate : public QStyledItemDelegate {
public:
    explicit StarDelegate(StarList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, scaled(26)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().accentWash);
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        QRect name = option.rect.adjusted(4, 0, 0, 0);
        name.setRight(list_->starRect(index.row(), 1).left() - 4);
        painter->setFont(fontFor(TextRole::Body));
        painter->setPen(theme().text);
        painter->drawText(
            name, Qt::AlignVCenter | Qt::TextSingleLine,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, name.width()));
        for (int star = 1; star <= list_->mostStars(); ++star) {
            const bool given = star <= list_->starsAt(index.row());
            painter->setPen(given ? theme().accent : theme().muted);
            painter->drawText(list_->starRect(index.row(), star), Qt::AlignCenter, given ? "★" : "☆");
        }
        painter->restore();
    }

private:
    StarList* list_;
};

} // namespace

StarList::StarList() {
    setItemDelegate(new StarDelegate(this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void StarList::setRatings(const Ratings& ratings, int user, std::vector<double> values) {
    if (ratings.items().ids() != ratings_.items().ids()) {
        clear();
    }
    ratings_ = ratings;
    user_ = user;
    values_ = std::move(values);
    describeRows();
    viewport()->update();
}

void StarList::setItems(const std::vector<int>& items) {
    clear();
    for (const int index : items) {
        auto* entry = new QListWidgetItem(openingMention(ratings_, Axis::Items, index), this);
        entry->setData(Qt::UserRole, index);
        entry->setToolTip(plainTooltip(entry->text()));
    }
    describeRows();
    setCurrentRow(0);
}

int StarList::starsAt(int row) const {
    const std::optional<double> rating = ratings_.at({user_, itemOf(row)});
    return rating ? std::max(1, int(std::ranges::upper_bound(values_, *rating) - values_.begin())) : 0;
}

QRect StarList::starRect(int row, int star) const {
    const QRect whole = visualItemRect(item(row));
    const int width = scaled(17);
    return {whole.right() - width * (mostStars() - star + 1), whole.top(), width, whole.height()};
}

void StarList::mousePressEvent(QMouseEvent* event) {
    QListWidget::mousePressEvent(event);
    const int row = indexAt(event->pos()).row();
    for (int star = 1; row >= 0 && event->button() == Qt::LeftButton && star <= mostStars(); ++star) {
        if (starRect(row, star).contains(event->pos())) {
            return give(row, star);
        }
    }
}

void StarList::keyPressEvent(QKeyEvent* event) {
    const bool clears = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    const int stars = clears ? 0 : event->key() - Qt::Key_0;
    if (currentRow() >= 0 && (clears || stars > 0) && stars <= mostStars()) {
        give(currentRow(), stars);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

int StarList::itemOf(int row) const {
    return item(row)->data(Qt::UserRole).toInt();
}

void StarList::give(int row, int stars) {
    Q_EMIT rated(itemOf(row),
                 stars == 0 || stars == starsAt(row) ? std::nullopt : std::optional(values_[stars - 1]));
}

void StarList::describeRows() {
    for (int row = 0; row < count(); ++row) {
        item(row)->setData(Qt::AccessibleDescriptionRole, countText(starsAt(row), "star"));
    }
}

} // namespace lacuna
