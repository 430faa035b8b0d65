#pragma once

#include "views/fitted/playback_bar.h"
#include "views/look/segmented_control.h"
#include "views/page/card.h"
#include "views/page/page.h"

namespace lacuna {

/// A page about one fitted method, which it shows whichever method the settings name. It has a row of
/// playback controls above its cards.
class FittedPage : public Page {
    Q_OBJECT

public:
    QWidget* figure() override { return figure_; }
    bool advance(int by) override;
    void arrive(int by) override { playback_->arrive(by); }

protected:
    /// The scene's option `view` chooses a view, while there is no room for all.
    FittedPage(const QString& stopNoun, const AnyPageOption& view, Background& background, QWidget* parent);

    /// Call it first in `refresh`. If the table has no ratings it says so, and returns false.
    bool prepare();

    /// A card with `content`, named for tests and screen readers.
    Card* addCard(const QString& name, const QString& title, QWidget* content);

    /// Where the cards go.
    QVBoxLayout* cardColumn() const { return cardColumn_; }

    /// Shows or hides the switch between views.
    void offerViews(bool offered, int chosen);

    /// Moves the selection to this user, or this item, and keeps its other half.
    void choose(Axis axis, int index);

    /// Lets go of the old value off the window's thread. It may be the last owner of a huge table.
    template <typename Value>
    void replace(std::shared_ptr<Value>& held, std::shared_ptr<Value> next) {
        background().discard(std::exchange(held, std::move(next)));
    }

    PlaybackBar* playback() const { return playback_; }

private:
    const AnyPageOption& viewOption_;

    SegmentedControl* view_;
    PlaybackBar* playback_;

    QWidget* figure_;
    QVBoxLayout* cardColumn_;
    QList<Card*> cards_;
    bool empty_ = false;
};

} // namespace lacuna
