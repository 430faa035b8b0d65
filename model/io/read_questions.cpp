#include "model/io/read_questions.h"

#include "model/core/text.h"

#include <algorithm>

namespace lacuna {
namespace {

template <typename Member>
QString joinedQuestions(const std::vector<ReadQuestion>& questions, Member text) {
    QStringList texts;
    for (const ReadQuestion& question : questions) {
        texts << std::invoke(text, question);
    }
    return texts.join('\n');
}

} // namespace

QString Note::withOption() const {
    return reverse.name.isEmpty() ? text : QString("%1 (%2: %3)").arg(text, reverseLabel, reverse.text());
}

QString ReadQuestion::withOptions() const {
    QString lines = text;
    for (const ReadAnswer& answer : answers) {
        lines += QString("\n  %1: %2").arg(answer.label, answer.option.text());
    }
    return lines;
}

ReadError::ReadError(const std::vector<ReadQuestion>& open)
    : DataError(joinedQuestions(open, &ReadQuestion::withOptions)), questions(open),
      cause(joinedQuestions(open, &ReadQuestion::text)) {}

QString quotedText(const QString& text) {
    constexpr int longest = 40;
    return '"' +
           withoutBidiControls(text.size() > longest ? text.left(20) + "..." + text.right(longest - 23)
                                                     : text) +
           '"';
}

QString someText(const QStringList& texts) {
    constexpr int shown = 5;
    return listText(
        texts.size() <= shown + 1 ? texts : texts.first(shown) << countText(texts.size() - shown) + " more");
}

QString someQuoted(QStringList texts) {
    std::ranges::transform(texts, texts.begin(), quotedText);
    return someText(texts);
}

} // namespace lacuna
