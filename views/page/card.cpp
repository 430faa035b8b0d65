#include "views/page/card.h"

#include "views/look/labels.h"
#include "views/look/long_names.h"
#include "views/page/figure_export.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

namespace lacuna {

Card::Card(const QString& title, QWidget* content, QWidget* parent)
    : QWidget(parent), content_(content), title_(paragraphLabel({}, TextRole::Heading)),
      subtitle_(captionLabel()), veil_(paragraphLabel({}, TextRole::Body, ColourRole::Muted)),
      header_(new QHBoxLayout) {
    header_->addWidget(title_, 1);
    subtitle_->setAlignment(Qt::AlignTop);
    veil_->setAlignment(Qt::AlignCenter);
    veil_->setMargin(12);
    veil_->setAutoFillBackground(true);
    veil_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* body = new QGridLayout;
    body->addWidget(content, 0, 0);
    body->addWidget(veil_, 0, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(3);
    column->addLayout(header_);
    column->addWidget(subtitle_);
    column->addSpacing(2);
    column->addLayout(body, 1);
    header_->setSpacing(8);

    grace_.setSingleShot(true);
    grace_.setInterval(200);
    connect(&grace_, &QTimer::timeout, this, &Card::updateVeil);
    followLook(this, [this] { updateVeil(); });
    setTitle(title);
    updateSubtitle();
}

void Card::setTitle(const QString& title) {
    title_->setText(breakable(title));
    title_->setVisible(!title.isEmpty());
    setAccessibleName(title);
}

void Card::setCaption(const QString& caption) {
    caption_ = caption;
    updateSubtitle();
}

void Card::setHint(const QString& hint) {
    hint_ = hint;
    updateSubtitle();
}

void Card::showHint(bool shown) {
    subtitle_->setText(breakable(shown ? (caption_ + ' ' + hint_).trimmed() : caption_));
}

void Card::updateSubtitle() {
    showHint(true);
    subtitle_->setVisible(!subtitle_->text().isEmpty() && message_.isEmpty() && !jobIn(Job::State::Failed));
}

void Card::addControl(QWidget* control) {
    header_->addWidget(control);
}

void Card::alignWithControls() {
    followLook(this, [this] { title_->setMinimumHeight(scaled(28)); });
}

void Card::setLeastHeight(int pixels) {
    modest_ = true;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    followLook(this, [this, pixels] { setMinimumHeight(scaled(pixels)); });
}

void Card::follow(Job* job) {
    jobs_ << job;
    connect(job, &Job::stateChanged, this, [this, job](Job::State state) {
        updateSubtitle();
        await(job, state == Job::State::Running);
    });
}

void Card::showsPartOf(const Job* job) {
    await(job, false);
}

void Card::makeBare() {
    bare_ = true;
    layout()->setContentsMargins(2, 0, 2, 0);
    updateVeil();
}

void Card::await(const Job* job, bool awaited) {
    // What is stale already gets no grace.
    if (awaited && awaited_.isEmpty() && !dimmed()) {
        grace_.start();
    }
    if (awaited) {
        awaited_.insert(job);
    } else {
        awaited_.remove(job);
    }
    updateVeil();
}

void Card::setMessage(const QString& message) {
    message_ = message;
    updateSubtitle();
    updateVeil();
}

QString Card::notice() const {
    if (!message_.isEmpty()) {
        return message_;
    }
    if (const Job* failed = jobIn(Job::State::Failed)) {
        return failed->failure();
    }
    if (!awaited_.isEmpty()) {
        return grace_.isActive() ? QString() : tr("Working…");
    }
    return jobIn(Job::State::Cancelled) ? tr("Stopped. Change any setting to start again.") : QString();
}

bool Card::hasHeightForWidth() const {
    return QWidget::hasHeightForWidth() &&
           !QWidgetItem(content_).expandingDirections().testFlag(Qt::Vertical);
}

QSize Card::sizeHint() const {
    return modest_ ? minimumSize() : QWidget::sizeHint();
}

const Job* Card::jobIn(Job::State state) const {
    const auto found =
        std::ranges::find_if(jobs_, [&](const Job* job) { return job && job->state() == state; });
    return found == jobs_.end() ? nullptr : found->data();
}

void Card::updateVeil() {
    // What stopped work leaves behind is out of date, and may show names that have since been hidden.
    const bool opaque = !message_.isEmpty() || jobIn(Job::State::Failed) || jobIn(Job::State::Cancelled);
    QColor cover = bare_ ? theme().window : theme().surface;
    cover.setAlphaF(opaque ? 1 : 0.75);
    QPalette palette = veil_->palette();
    palette.setColor(QPalette::Window, cover);
    veil_->setPalette(palette);
    veil_->setAttribute(Qt::WA_TransparentForMouseEvents, !opaque);
    veil_->setText(bare_ ? QString() : notice());
    veil_->setVisible(!notice().isEmpty());
    veil_->raise();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    if (bare_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

void Card::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy figure"), this, [this] { copyFigure(*this); });
    menu->addAction(tr("Export figure…"), this, [this] { askToExportFigure(*this, accessibleName()); });
    menu->popup(event->globalPos());
}

QString noRatingsMessage() {
    return Card::tr("There are no ratings yet. Type some on the Table page, or open a file or a sample.");
}

QString answerHiddenMessage() {
    return Card::tr("Hidden until the working reaches its answer.");
}

void setPageSpacing(QLayout* layout) {
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSpacing(10);
}

} // namespace lacuna
