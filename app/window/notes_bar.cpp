#include "app/window/notes_bar.h"

#include "model/core/text.h"
#include "views/look/icons.h"
#include "views/look/labels.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace lacuna {
namespace {

constexpr int mostNotesInView = 3;
constexpr int noteHeight = 24;

/// Appears when some notes are out of sight, and pages through them.
QToolButton* moreNotesButton(QScrollBar* bar) {
    auto* button = new QToolButton;
    button->setObjectName("more-notes");
    button->setText(NotesBar::tr("More notes"));
    button->hide();
    QObject::connect(bar, &QScrollBar::rangeChanged, button,
                     [button](int /*least*/, int most) { button->setVisible(most > 0); });
    QObject::connect(button, &QToolButton::clicked, bar, [bar] {
        bar->setValue(bar->value() < bar->maximum() ? bar->value() + bar->pageStep() : 0);
    });
    return button;
}

} // namespace

NotesBar::NotesBar(QWidget* parent)
    : QWidget(parent), toggle_(new QAction(themedIcon("note", ColourRole::Accent), {}, this)),
      scroller_(new QScrollArea) {
    setObjectName("notes");
    setAccessibleName(tr("Notes on reading"));
    toggle_->setCheckable(true);
    connect(toggle_, &QAction::toggled, this, &QWidget::setVisible);

    scroller_->setWidgetResizable(true);
    scroller_->setAccessibleName(accessibleName());
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->viewport()->setAutoFillBackground(false);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("cancel"));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Hide the notes"));
    dismiss->setToolTip(dismiss->accessibleName());
    connect(dismiss, &QToolButton::clicked, toggle_, &QAction::toggle);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 4, 16, 10);
    row->addWidget(scroller_, 1);
    row->addWidget(moreNotesButton(scroller_->verticalScrollBar()));
    row->addWidget(dismiss);
    hide();
    setNotes({});
}

void NotesBar::setNotes(const std::vector<Note>& notes) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < std::ssize(notes); ++row) {
        const Note& note = notes[row];
        grid->addWidget(paragraphLabel(note.text, TextRole::Caption), row, 0);
        if (!note.reverse.name.isEmpty()) {
            auto* button = new QPushButton(withoutMnemonic(note.reverseLabel));
            connect(button, &QPushButton::clicked, this,
                    [this, change = note.reverse] { Q_EMIT reverseChosen(change); });
            followLook(button, [button] {
                button->setFont(fontFor(TextRole::Caption));
                button->setFixedHeight(scaled(noteHeight - 2));
            });
            grid->addWidget(button, row, 1);
        }
    }
    scroller_->setWidget(list);
    list->setAutoFillBackground(false);
    followLook(list, [this, rows = std::min(int(notes.size()), mostNotesInView)] {
        scroller_->setFixedHeight(rows * scaled(noteHeight));
    });
    toggle_->setText(notes.empty() ? tr("Notes on reading")
                                   : tr("%1 on reading").arg(countText(std::ssize(notes), "note")));
    toggle_->setEnabled(!notes.empty());
    toggle_->setChecked(!notes.empty());
}

void NotesBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accentWash);
    painter.drawRoundedRect(rect().adjusted(10, 0, -10, -6), 8, 8);
}

} // namespace lacuna
