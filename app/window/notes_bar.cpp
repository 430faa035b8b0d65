#include "app/window/notes_bar.h"

#include "model/core/text.h"
#include "views/look/icons.h"
#include "views/look/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QSizePolicy>
#include <QToolButton>

#include <algorithm>

namespace lacuna {

NotesBar::NotesBar(QWidget* parent)
    : QWidget(parent), toggle_(new QAction(themedIcon("note", ColourRole::Accent), {}, this)),
      text_(plainLabel({}, TextRole::Caption)), reverse_(new QPushButton), next_(new QToolButton) {
    setObjectName("notes");
    setAccessibleName(tr("Notes on reading"));
    toggle_->setCheckable(true);
    connect(toggle_, &QAction::toggled, this, &QWidget::setVisible);

    text_->setObjectName("note");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->installEventFilter(this);
    connect(reverse_, &QPushButton::clicked, this, [this] { Q_EMIT reverseChosen(notes_[place_].reverse); });
    next_->setObjectName("more-notes");
    next_->setAccessibleName(tr("Next note"));
    next_->setToolTip(next_->accessibleName());
    connect(next_, &QToolButton::clicked, this, [this] {
        place_ = (place_ + 1) % int(notes_.size());
        showNote();
    });
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("cancel"));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Hide the notes"));
    dismiss->setToolTip(dismiss->accessibleName());
    connect(dismiss, &QToolButton::clicked, toggle_, &QAction::toggle);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 3, 16, 9);
    row->addWidget(text_, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{reverse_, next_, dismiss}) {
        row->addWidget(button);
        followLook(button, [button] {
            button->setFont(fontFor(TextRole::Caption));
            button->setFixedHeight(scaled(22));
        });
    }
    hide();
    setNotes({});
}

void NotesBar::setNotes(const std::vector<Note>& notes) {
    notes_ = notes;
    place_ = 0;
    updateToggle(true);
}

void NotesBar::updateNotes(const std::vector<Note>& notes) {
    const auto fresh = std::ranges::find_if(notes, [this](const Note& note) {
        return std::ranges::find(notes_, note.text, &Note::text) == notes_.end();
    });
    const bool anyFresh = fresh != notes.end();
    place_ = anyFresh ? int(fresh - notes.begin()) : 0;
    notes_ = notes;
    updateToggle(anyFresh || toggle_->isChecked());
}

void NotesBar::setOffered(bool offered) {
    offered_ = offered;
    updateToggle(false);
}

void NotesBar::setNamesHidden(bool hidden) {
    namesHidden_ = hidden;
    updateToggle(toggle_->isChecked() && !hidden);
}

void NotesBar::updateToggle(bool wanted) {
    toggle_->setText(notes_.empty() ? tr("Notes on reading")
                                    : tr("%1 on reading").arg(countText(std::ssize(notes_), "note")));
    toggle_->setEnabled(offered_ && !notes_.empty());
    toggle_->setChecked(wanted && toggle_->isEnabled());
    showNote();
}

void NotesBar::showNote() {
    const Note note = notes_.empty() ? Note()
                      : namesHidden_ ? Note{tr("Notes may name people. Show the names to read them.")}
                                     : notes_[place_];
    text_->setText(text_->fontMetrics().elidedText(note.text.simplified(), Qt::ElideRight, text_->width()));
    text_->setToolTip(plainTooltip(note.text));
    text_->setAccessibleName(note.text);
    reverse_->setText(withoutMnemonic(note.reverseLabel));
    reverse_->setVisible(!note.reverse.name.isEmpty());
    next_->setText(tr("%1 of %2  ›").arg(place_ + 1).arg(notes_.size()));
    next_->setVisible(notes_.size() > 1 && !namesHidden_);
}

bool NotesBar::eventFilter(QObject* /*label*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        showNote();
    }
    return false;
}

void NotesBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accentWash);
    painter.drawRoundedRect(rect().adjusted(10, 0, -10, -6), 8, 8);
}

} // namespace lacuna
