#pragma once

#include "model/io/read.h"

#include <QEvent>
#include <QObject>
#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace lacuna {
/// What the reader decided on its own, a note at a time on one line, with a button that decides the other
/// way.
class NotesBar : public QWidget {
    Q_OBJECT

public:
    explicit NotesBar(QWidget* parent = nullptr);

    /// Checked while the bar is wanted, and disabled if there is no note to offer.
    QAction* toggle() const { return toggle_; }

    /// Those of a file just opened. The bar appears if there are any.
    void setNotes(const std::vector<Note>& notes);
    /// Those of the same file, read again. The bar appears only for a new one.
    void updateNotes(const std::vector<Note>& notes);

    /// While they are not, neither the bar nor its toggle can be used.
    void setOffered(bool offered);
    /// A note may quote any part of the file, so none is shown while names are hidden.
    void setNamesHidden(bool hidden);

Q_SIGNALS:
    void reverseChosen(const lacuna::OptionValue& change);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* label, QEvent* event) override;

private:
    void updateToggle(bool wanted);
    void showNote();

    QAction* toggle_;
    QLabel* text_;
    QPushButton* reverse_;
    QToolButton* next_;
    std::vector<Note> notes_;
    int place_ = 0;
    bool offered_ = true;
    bool namesHidden_ = false;
};

} // namespace lacuna
