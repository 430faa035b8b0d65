#include "views/page/item_list.h"

#include "views/look/labels.h"
#include "views/look/long_names.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lacuna {
namespace {

class ItemLineDelegate : public QStyledItemDelegate {
public:
    explicit ItemLineDelegate(ItemList* list) : QStyledItemDelegate(list), list_(list) {}

    /// All entries are as tall, so that lists side by side line up.
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        const int line = QFontMetrics(fontFor(TextRole::Caption)).lineSpacing();
        const int share = list_->viewport()->height() / std::clamp(list_->count(), 1, 10);
        // A list too short for ten entries scrolls anyway, so its reasons get two lines.
        const int room = share >= nameHeight() + line ? share : nameHeight() + 2 * line + scaled(4);
        return {1, std::min(room, nameHeight() + 3 * line + scaled(4))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ItemLine& line = list_->lines()[index.row()];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme().accentWash
                                                                            : theme().subtle);
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        const QFont small = fontFor(TextRole::Caption);
        const QString reason = wrappedName(line.reason, small, option.rect.size() - QSize(8, nameHeight()));
        // Room to spare goes above and below alike, as if the reason had two lines.
        const int lines = std::max(2, int(reason.count('\n')) + 1);
        const int spare =
            std::max(0, option.rect.height() - nameHeight() - lines * QFontMetrics(small).height());
        const QRect top(option.rect.left() + 4, option.rect.top() + spare / 2, option.rect.width() - 8,
                        nameHeight());
        painter->setFont(fontFor(TextRole::Strong));
        painter->setPen(colourOf(line.colour));
        painter->drawText(top, Qt::AlignRight | Qt::AlignBottom, line.value);
        const int room = top.width() - painter->fontMetrics().horizontalAdvance(line.value) - 8;
        painter->setPen(line.colour == ColourRole::Good ? theme().good : theme().text);
        painter->drawText(top, Qt::AlignBottom | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(line.name, Qt::ElideRight, room));
        const QRect under(top.left(), top.bottom() + 1, top.width(), option.rect.height() - top.height());
        painter->setFont(small);
        painter->setPen(theme().muted);
        painter->drawText(under, Qt::AlignTop, reason);
        painter->restore();
    }

private:
    static int nameHeight() { return QFontMetrics(fontFor(TextRole::Strong)).height() + scaled(1); }

    ItemList* list_;
};

} // namespace

ItemList::ItemList() {
    setItemDelegate(new ItemLineDelegate(this));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, &ItemList::chooseCurrent);
    connect(this, &QListWidget::itemActivated, this, &ItemList::chooseCurrent);
}

void ItemList::setLines(std::vector<ItemLine> lines) {
    clear();
    lines_ = std::move(lines);
    for (const ItemLine& line : lines_) {
        auto* entry = new QListWidgetItem(line.name, this);
        entry->setData(Qt::AccessibleDescriptionRole, line.value + ". " + line.reason);
        entry->setToolTip(plainTooltip(line.name + '\n' + line.reason));
    }
}

void ItemList::markItemOrFirst(int item) {
    const auto found = std::ranges::find(lines_, item, &ItemLine::item);
    setCurrentRow(found == lines_.end() ? 0 : int(found - lines_.begin()),
                  QItemSelectionModel::ClearAndSelect);
}

void ItemList::keyPressEvent(QKeyEvent* event) {
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() != before) {
        chooseCurrent();
    }
}

void ItemList::chooseCurrent() {
    if (currentRow() >= 0) {
        Q_EMIT itemChosen(lines_[currentRow()].item);
    }
}

} // namespace lacuna
