#pragma once

#include "model/settings/choice.h"

#include <QButtonGroup>
#include <QWidget>

namespace lacuna {

/// A row of buttons of which one is chosen. Arrow keys move along it.
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    /// `name` is for screen readers. The first segment starts chosen. A choice's name is also the objectName
    /// of its button.
    SegmentedControl(const QString& name, const std::vector<Choice>& segments, QWidget* parent = nullptr);

    const QString& current() const { return current_; }

    /// Emits nothing. An unknown key leaves no segment chosen.
    void setCurrent(const QString& key);

    void setCurrent(int place);

    void setSegmentEnabled(const QString& key, bool enabled);

Q_SIGNALS:
    /// The user chose another segment.
    void chosen(const QString& key);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* group_;
    QString current_;
};

} // namespace lacuna
