#include "views/fitted/playback_bar.h"

#include "views/look/icons.h"
#include "views/look/labels.h"

#include <QHBoxLayout>

namespace lacuna {

PlaybackBar::PlaybackBar(const QString& noun, QWidget* parent)
    : QWidget(parent), slider_(new QSlider(Qt::Horizontal)), text_(plainLabel({}, TextRole::Strong)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    const auto addButton = [&](const QString& name, const QString& label) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setAccessibleName(label);
        button->setToolTip(label);
        button->setIcon(themedIcon("playback-" + name));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::StrongFocus);
        followLook(button, [button] { button->setIconSize({scaled(20), scaled(20)}); });
        row->addWidget(button);
        return button;
    };
    connect(addButton("back", tr("Previous %1").arg(noun)), &QToolButton::clicked, this,
            [this] { pauseAt(slider_->value() - 1); });
    play_ = addButton("play", tr("Play or pause"));
    connect(play_, &QToolButton::clicked, this, &PlaybackBar::playOrPause);
    connect(addButton("forward", tr("Next %1").arg(noun)), &QToolButton::clicked, this,
            [this] { pauseAt(slider_->value() + 1); });

    slider_->setObjectName("scrub");
    slider_->setAccessibleName(tr("The %1 shown").arg(noun));
    connect(slider_, &QSlider::actionTriggered, this, [this] { pauseAt(slider_->sliderPosition()); });
    text_->setObjectName("position");
    // Room for the longest text, so that the slider does not change length under the pointer.
    followLook(this, [this] { text_->setMinimumWidth(scaled(120)); });
    row->addSpacing(8);
    row->addWidget(slider_, 1);
    row->addSpacing(8);
    row->addWidget(text_);

    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { playTo(slider_->value() + 1); });
    setPlaying(false);
}

void PlaybackBar::display(int stop, int last, const QString& text, bool growing) {
    slider_->setRange(0, last);
    if (!slider_->isSliderDown()) {
        slider_->setValue(stop);
    }
    text_->setText(text);
    growing_ = growing;
    setPlaying(playing_ && last > 0);
    if (playing_ && stop < last && !timer_.isActive()) {
        timer_.start();
    }
}

void PlaybackBar::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    stepped_ = false;
    setPlaying(false);
}

void PlaybackBar::playOrPause() {
    if (playing_ || growing_) {
        pauseAt(slider_->value());
    } else if (slider_->maximum() > 0) {
        playTo(slider_->value() < slider_->maximum() ? slider_->value() + 1 : 0);
    }
}

void PlaybackBar::playTo(int stop) {
    setPlaying(stop < slider_->maximum());
    Q_EMIT stopChosen(stop);
}

void PlaybackBar::setPlaying(bool playing) {
    playing_ = playing;
    if (!playing) {
        timer_.stop();
    }
    play_->setIcon(themedIcon(playing_ || growing_ ? "playback-pause" : "playback-play", ColourRole::Accent));
}

bool PlaybackBar::advance(int by) {
    const bool rewinds = by > 0 && !stepped_ && slider_->value() == slider_->maximum();
    const int stop = rewinds ? 0 : slider_->value() + by;
    if (!isEnabled() || slider_->maximum() == 0 || stop < 0 || stop > slider_->maximum()) {
        return false;
    }
    pauseAt(stop);
    return true;
}

void PlaybackBar::arrive(int by) {
    stepped_ = true;
    Q_EMIT stopChosen(by > 0 ? 0 : std::numeric_limits<int>::max());
}

void PlaybackBar::pauseAt(int stop) {
    stepped_ = true;
    setPlaying(false);
    Q_EMIT stopChosen(std::clamp(stop, 0, slider_->maximum()));
}

} // namespace lacuna
