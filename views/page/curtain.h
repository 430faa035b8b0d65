#pragma once

#include <QEvent>
#include <QObject>
#include <QShowEvent>
#include <QWidget>

namespace lacuna {

/// An opaque cover for a page whose old results must not be seen. It goes once the page has been shown and
/// its jobs have ended.
class Curtain : public QWidget {
public:
    explicit Curtain(QWidget* page);

protected:
    bool eventFilter(QObject* page, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void liftWhenDone();
};

} // namespace lacuna
