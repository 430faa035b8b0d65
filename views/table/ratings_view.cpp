#include "views/table/ratings_view.h"

#include "views/look/theme.h"
#include "views/table/cell_painter.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lacuna {
namespace {

constexpr int tightestRowHeight = 18;
/// A table this short shows as many rows as it can, even if not all of them fit.
constexpr int mostRowsKeptTight = 30;

class BoundedSelection : public QItemSelectionModel {
public:
    BoundedSelection(RatingsModel& model, RatingsView* view)
        : QItemSelectionModel(&model, view), view_(view) {}

    using QItemSelectionModel::select;

    void select(const QItemSelection& selection, SelectionFlags command) override {
        QItemSelection bounded;
        for (const QItemSelectionRange& range : selection) {
            const int width = command.testFlag(Rows) ? model()->columnCount() : std::max(1, range.width());
            const int height = command.testFlag(Columns) ? model()->rowCount() : range.height();
            const QModelIndex first = model()->index(command.testFlag(Columns) ? 0 : range.top(),
                                                     command.testFlag(Rows) ? 0 : range.left());
            const int rows = std::min(height, std::max(1, RatingsView::mostSelectedCells / width));
            bounded.select(first, first.sibling(first.row() + rows - 1, first.column() + width - 1));
            if (rows < height) {
                Q_EMIT view_->selectionCut(rows);
            }
        }
        QItemSelectionModel::select(bounded, command & ~(Rows | Columns));
    }

private:
    RatingsView* view_;
};

class RatingDelegate : public QStyledItemDelegate {
public:
    RatingDelegate(const RatingsModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        CellLook look = model_.lookOf(model_.cellAt(index));
        look.inRange = option.state.testFlag(QStyle::State_Selected);
        const QRect viewport = static_cast<const QTableView*>(option.widget)->viewport()->rect();
        painter->fillRect(option.rect & viewport, theme().surface);
        if (isWorthPainting(option.rect, viewport)) {
            paintCell(*painter, option.rect, look, model_.colours());
        }
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* editor = new QLineEdit(parent);
        editor->setAlignment(Qt::AlignCenter);
        editor->setAccessibleName(tr("Rating"));
        return editor;
    }

    /// Guesses that arrive during typing announce every cell, and must not wipe what was typed.
    void setEditorData(QWidget* widget, const QModelIndex& index) const override {
        auto* editor = static_cast<QLineEdit*>(widget);
        if (!editor->isModified()) {
            editor->setText(index.data(Qt::EditRole).toString());
            editor->selectAll();
        }
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

protected:
    /// Qt would act on Enter later, by when a file that was being read may have replaced the table.
    bool eventFilter(QObject* editor, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter) {
            return QStyledItemDelegate::eventFilter(editor, event);
        }
        Q_EMIT commitData(static_cast<QWidget*>(editor));
        Q_EMIT closeEditor(static_cast<QWidget*>(editor), SubmitModelCache);
        return true;
    }

private:
    const RatingsModel& model_;
};

} // namespace

RatingsView::RatingsView(RatingsModel& model, QWidget* parent)
    : QTableView(parent), model_(model), users_(new NamesHeader(model, Qt::Vertical, this)),
      items_(new NamesHeader(model, Qt::Horizontal, this)) {
    setObjectName("ratings");
    setAccessibleName(tr("Ratings"));
    setVerticalHeader(users_);
    setHorizontalHeader(items_);
    setModel(&model);
    setSelectionModel(new BoundedSelection(model, this));
    setItemDelegate(new RatingDelegate(model, this));
    setSelectionMode(ContiguousSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerItem);
    setCornerWidget(new QWidget);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    // The corner is a button of Qt's own, drawn as a header even when it is disabled.
    findChild<QAbstractButton*>()->setMaximumSize(0, 0);
    connect(&model, &RatingsModel::modelReset, this, &RatingsView::fitCells);
    connect(&model, &RatingsModel::marksChanged, this, [this] {
        // The only way left to tell a screen reader of the current cell.
        const auto& cell = model_.marks().selection;
        setAccessibleDescription(cell && !cellsCanBeNumbered() ? model_.fullDescription(*cell) : QString());
    });
    followLook(this, [this] { fitCells(); });
}

CellBlock RatingsView::visibleBlock() const {
    const auto within = [](int place, int count) { return place < 0 ? count - 1 : place; };
    return blockOf({QPoint(columnAt(0), rowAt(0)),
                    QPoint(within(columnAt(viewport()->width() - 1), model_.columnCount()),
                           within(rowAt(viewport()->height() - 1), model_.rowCount()))});
}

CellBlock RatingsView::selectedBlock() const {
    return blockOf(selectedPlaces());
}

CellBlock RatingsView::blockOnwards(QSize size) const {
    return blockOf({selectedPlaces().topLeft(), size});
}

void RatingsView::showCell(Cell cell) {
    const QModelIndex index = model_.indexOf(cell);
    if (index == currentIndex()) {
        return;
    }
    const int margin = items_->defaultSectionSize();
    if (!viewport()->rect().adjusted(-margin, -margin, margin, margin).intersects(visualRect(index))) {
        scrollTo(index, PositionAtCenter);
    }
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

int RatingsView::heightForAllRows() const {
    return items_->sizeHint().height() + model_.rowCount() * scaled(tightestRowHeight) +
           verticalScrollBar()->sizeHint().width();
}

QSize RatingsView::minimumSizeHint() const {
    constexpr int classSize = 7;
    return {scaled(120),
            scaled(26) + classSize * scaled(tightestRowHeight) + verticalScrollBar()->sizeHint().width()};
}

void RatingsView::resizeEvent(QResizeEvent* event) {
    fitCells();
    QTableView::resizeEvent(event);
    Q_EMIT visibleBlockChanged();
}

void RatingsView::scrollContentsBy(int across, int down) {
    QTableView::scrollContentsBy(across, down);
    // What was left blank at the edge is now whole.
    for (QWidget* part : {viewport(), users_->viewport(), items_->viewport()}) {
        part->update();
    }
    Q_EMIT visibleBlockChanged();
}

void RatingsView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (cellsCanBeNumbered()) {
        QTableView::currentChanged(current, previous);
    } else {
        QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
    }
    if (current.isValid()) {
        Q_EMIT currentCellChanged(model_.cellAt(current));
    }
}

void RatingsView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    if (cellsCanBeNumbered()) {
        QTableView::selectionChanged(selected, deselected);
    } else {
        viewport()->update();
    }
}

/// As in a spreadsheet, Enter moves down and Tab moves across.
void RatingsView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const QModelIndex next = hint == QAbstractItemDelegate::SubmitModelCache   ? moveCursor(MoveDown, {})
                             : hint == QAbstractItemDelegate::EditNextItem     ? moveCursor(MoveNext, {})
                             : hint == QAbstractItemDelegate::EditPreviousItem ? moveCursor(MovePrevious, {})
                                                                               : QModelIndex();
    if (next.isValid()) {
        showCell(model_.cellAt(next));
    }
}

void RatingsView::fitCells() {
    const int nameWidth = items_->usualNameWidth() + 6;
    const int side =
        std::clamp(users_->usualNameWidth(), scaled(20), scaled(130)) + NamesHeader::badgeRoom() + 12;

    // Room for a scroll bar is always left, so that one coming or going changes nothing.
    const QSize room = size() - QSize(side, 0) - QSize(1, 1) * verticalScrollBar()->sizeHint().width();
    // Cells are squeezed a little if that saves scrolling, and otherwise stretched so that none is cut.
    const auto fitted = [](int length, int count, int tightest, int usual, int widest) {
        const int share = length / std::max(1, count);
        return share < tightest ? std::max(usual, length / std::max(1, length / usual))
                                : std::min(share, widest);
    };
    const int cellWidth =
        fitted(room.width(), model_.columnCount(), std::clamp(nameWidth, scaled(42), scaled(60)),
               std::clamp(nameWidth, scaled(58), scaled(84)), scaled(180));
    const int lines = nameWidth <= cellWidth ? 1 : nameWidth <= 1.6 * cellWidth ? 2 : 3;
    const int top = lines == 1 ? scaled(26) : lines * QFontMetrics(fontFor(TextRole::Caption)).height() + 6;
    const int usualHeight = scaled(model_.rowCount() <= mostRowsKeptTight ? tightestRowHeight : 23);
    const int cellHeight =
        fitted(room.height() - top, model_.rowCount(), scaled(tightestRowHeight), usualHeight, scaled(64));
    users_->setDepth(side);
    items_->setDepth(top);
    if (cellWidth != items_->defaultSectionSize() || cellHeight != users_->defaultSectionSize()) {
        items_->setDefaultSectionSize(cellWidth);
        users_->setDefaultSectionSize(cellHeight);
        doItemsLayout();
    }
}

CellBlock RatingsView::blockOf(QRect places) const {
    places &= QRect(0, 0, model_.columnCount(), model_.rowCount());
    return {model_.order().users.slice(places.top(), places.bottom()),
            model_.order().items.slice(places.left(), places.right())};
}

QRect RatingsView::selectedPlaces() const {
    QRect places;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        places |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    return places.isEmpty() ? QRect(currentIndex().column(), currentIndex().row(), 1, 1) : places;
}

/// QTableView tells screen readers of a cell by an int that counts all the cells before it.
bool RatingsView::cellsCanBeNumbered() const {
    return (model_.rowCount() + 1LL) * (model_.columnCount() + 1) <= std::numeric_limits<int>::max();
}

} // namespace lacuna
