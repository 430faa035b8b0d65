#include "views/table/shortlist_pane.h"

#include "model/methods/catalogue.h"
#include "model/ratings/mention.h"
#include "model/settings/measures.h"
#include "model/studies/table/shortlist.h"
#include "views/look/labels.h"
#include "views/page/card.h"
#include "views/table/messages.h"

#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lacuna {
namespace {

/// The name and the value on one line, and under them the reason on as many as three.
class ShortlistDelegate : public QStyledItemDelegate {
public:
    explicit ShortlistDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const QFontMetrics metrics(fontFor(TextRole::Caption));
        const QRect room(0, 0, list_->viewport()->width() - 8, 0);
        const int needed =
            metrics.boundingRect(room, Qt::TextWordWrap, index.data(ShortlistPane::ReasonRole).toString())
                .height();
        return {1, scaled(26) + std::min(needed, 3 * metrics.height())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme().accentWash
                                                                            : theme().subtle);
            painter->drawRoundedRect(option.rect, 4, 4);
        }
        const QRect top(option.rect.left() + 4, option.rect.top() + 2, option.rect.width() - 8, scaled(19));
        const QString value = index.data(ShortlistPane::ValueRole).toString();
        painter->setFont(fontFor(TextRole::Strong));
        painter->setPen(theme().accent);
        painter->drawText(top, Qt::AlignRight | Qt::AlignVCenter, value);
        const int room = top.width() - painter->fontMetrics().horizontalAdvance(value) - 8;
        painter->setPen(theme().text);
        painter->drawText(top, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->setFont(fontFor(TextRole::Caption));
        painter->setPen(theme().muted);
        painter->drawText(QRect(top.bottomLeft(), option.rect.bottomRight() - QPoint(4, 3)), Qt::TextWordWrap,
                          index.data(ShortlistPane::ReasonRole).toString());
        painter->restore();
    }

private:
    QListWidget* list_;
};

} // namespace

ShortlistPane::ShortlistPane(Background& background, QWidget* parent)
    : Page(background, parent), list_(new QListWidget), card_(new Card({}, list_)), ranking_(addJob()) {
    list_->setObjectName("shortlist");
    list_->setItemDelegate(new ShortlistDelegate(list_));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    card_->follow(ranking_);
    card_->alignWithControls();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(card_);

    const auto choose = [this](const QListWidgetItem* entry) {
        if (scene().selection) {
            Q_EMIT cellChosen({scene().selection->user, entry->data(ItemRole).toInt()});
        }
    };
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemActivated, this, choose);
}

void ShortlistPane::refresh() {
    showMessage();
    const bool forUser = option::tablePlot.of(scene()) == Axis::Users;
    const Cell cell = scene().selection.value_or(Cell());
    if (!ranking_->inputsChanged(scene().ratings, forUser, forUser ? cell.user : cell.item,
                                 forUser ? scene().settings : itemComparison(scene().settings),
                                 scene().precision)) {
        return;
    }
    const QString title = forUser ? tr("Recommended") : tr("Most similar items");
    card_->setTitle(title);
    card_->setCaption(forUser ? tr("Thin evidence ranks lower")
                              : tr("By %1").arg(labelOf(itemComparison(scene().settings).similarity)));
    list_->setAccessibleName(title);
    ranking_->start([&models = cache().models(), scene = scene()](
                        const Progress& progress) { return shortlistOf(scene, models, progress); },
                    [this, forUser](const std::vector<ShortlistEntry>& entries) {
                        list_->clear();
                        for (const ShortlistEntry& entry : entries) {
                            auto* line = new QListWidgetItem(
                                openingMention(scene().ratings, Axis::Items, entry.item), list_);
                            line->setData(ItemRole, entry.item);
                            line->setData(ValueRole, entry.value);
                            line->setData(ReasonRole, entry.reason);
                            line->setData(Qt::AccessibleDescriptionRole, entry.value + ". " + entry.reason);
                            line->setToolTip(plainTooltip(line->text() + '\n' + entry.reason));
                        }
                        whyEmpty_ = !entries.empty()          ? QString()
                                    : scene().ratings.empty() ? tr("There are no ratings yet.")
                                    : forUser ? tr("Nothing is left to recommend. Choose another user.")
                                              : tr("No item is like this one.");
                        showMessage();
                    });
}

void ShortlistPane::showMessage() {
    card_->setMessage(answerHidden() ? answerHiddenMessage() : whyEmpty_);
}

} // namespace lacuna
