#include "views/look/labels.h"

namespace lacuna {

QLabel* plainLabel(const QString& text, TextRole role, ColourRole colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    followLook(label, [label, role, colour] {
        QPalette palette;
        palette.setColor(QPalette::Active, QPalette::WindowText, colourOf(colour));
        palette.setColor(QPalette::Inactive, QPalette::WindowText, colourOf(colour));
        label->setForegroundRole(QPalette::WindowText);
        label->setPalette(palette);
        label->setFont(fontFor(role));
    });
    return label;
}

QLabel* paragraphLabel(const QString& text, TextRole role, ColourRole colour) {
    QLabel* label = plainLabel(text, role, colour);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* captionLabel(const QString& text) {
    return paragraphLabel(text, TextRole::Caption, ColourRole::Muted);
}

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace lacuna
