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
    connect(&timer_, &QTimer::timeout, this, [this] { Q_EMIT stopChosen(slider_->value() + 1); });
    setPlaying(false);
}

void PlaybackBar::display(int stop, int last, const QString& text, bool growing) {
    slider_->setRange(0, last);
    if (!slider_->isSliderDown()) {
        slider_->setValue(stop);
    }
    text_->setText(text);
    growing_ = growing;
    setPlaying(playing_ && stop < last);
    if (playing_ && !timer_.isActive()) {
        timer_.start();
    }
}

void PlaybackBar::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    setPlaying(false);
}

void PlaybackBar::playOrPause() {
    if (playing_ || growing_) {
        pauseAt(slider_->value());
    } else if (slider_->maximum() > 0) {
        setPlaying(true);
        Q_EMIT stopChosen(slider_->value() < slider_->maximum() ? slider_->value() + 1 : 0);
    }
}

void PlaybackBar::setPlaying(bool playing) {
    playing_ = playing;
    if (!playing) {
        timer_.stop();
    }
    play_->setIcon(themedIcon(playing_ || growing_ ? "playback-pause" : "playback-play", ColourRole::Accent));
}

void PlaybackBar::pauseAt(int stop) {
    setPlaying(false);
    Q_EMIT stopChosen(std::clamp(stop, 0, slider_->maximum()));
}

} // namespace lacuna
