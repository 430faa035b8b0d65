#pragma once

#include <QLabel>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace lacuna {

/// Play, pause, step and scrub through numbered stops. It asks for a stop, and is then told to display it.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    /// `noun` is what a stop is, such as "epoch".
    explicit PlaybackBar(const QString& noun, QWidget* parent = nullptr);

    /// Stops run from 0 to `last`. While `growing`, more are on their way and the newest is being followed.
    void display(int stop, int last, const QString& text, bool growing = false);

    /// How long playing rests on each stop.
    void setPace(std::chrono::milliseconds rest) { timer_.setInterval(rest); }

    bool playing() const { return playing_; }

    /// Steps as the clicker does. False if there is no stop that way. From an end that nobody has stepped to,
    /// next goes to the start.
    bool advance(int by);
    /// Goes to the first stop, or coming back to the last.
    void arrive(int by);

Q_SIGNALS:
    void stopChosen(int stop);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void playOrPause();
    void playTo(int stop);
    void setPlaying(bool playing);
    void pauseAt(int stop);

    QToolButton* play_;
    QSlider* slider_;
    QLabel* text_;
    /// Started by each display, so playing never runs ahead of the page.
    QTimer timer_;
    bool playing_ = false;
    bool growing_ = false;
    bool stepped_ = false;
};

} // namespace lacuna
