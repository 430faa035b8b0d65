#pragma once

#include "model/io/plan.h"

#include <QScrollArea>

class QGridLayout;
class QLineEdit;

namespace lacuna {

/// The reader's notes, each with a button that reverses it, and a box for the number of each unknown word.
class ImportNotes : public QScrollArea {
    Q_OBJECT

public:
    ImportNotes();

    void setOptions(const ReadOptions& options) { options_ = options; }
    void setPlan(const ReadPlan& plan);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void chosen(const lacuna::ReadOptions& options);

private:
    void showNotes(const std::vector<Note>& notes);
    void showWords(QStringList words);
    void chooseWord(const QString& word, const QString& typed);

    ReadOptions options_;
    QGridLayout* words_;
    QGridLayout* notes_;
    /// A box stays once it is made, so that the user can go on typing while the file is read again.
    QMap<QString, QLineEdit*> boxes_;
};

} // namespace lacuna
