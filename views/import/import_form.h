#pragma once

#include "model/io/plan.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace lacuna {

/// The reading options that concern a whole file. Each control is named "import-" and its option.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    ImportForm();

    /// Neither emits anything.
    void setOptions(const ReadOptions& options);
    void setPlan(const ReadPlan& plan);

Q_SIGNALS:
    void chosen(const lacuna::ReadOptions& options);

private:
    struct Entry {
        QString label;
        /// Nameless for the entry that leaves the matter to the reader.
        OptionValue option;
    };

    template <typename Value>
    QComboBox* addChoice(const QString& label, Value ReadOptions::* member, const QList<Entry>& entries);

    /// Lets the user also type a value for the option.
    void allowTyping(QComboBox* box, const QString& option, const std::function<QString()>& current);
    void choose(ReadOptions options, const OptionValue& option, QComboBox* box);

    ReadOptions options_;
    QFormLayout* form_;
    QComboBox* sheet_;
    QComboBox* layout_;
    QComboBox* kind_;
    QComboBox* rows_;
    QComboBox* header_;
    QComboBox* dates_;
    QComboBox* repeats_;
    /// Each brings one control up to date with the options.
    std::vector<std::function<void()>> updates_;
};

} // namespace lacuna
