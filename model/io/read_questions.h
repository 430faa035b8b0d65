#pragma once

#include "model/core/error.h"
#include "model/io/read_options.h"

// What the reader has to say about a file.
namespace lacuna {

/// A decision that the reader made on its own.
struct Note {
    QString text;
    /// The option that decides the other way, and a few words for a button that applies it.
    OptionValue reverse;
    QString reverseLabel;

    /// For a terminal: the text, then the option.
    QString withOption() const;
};

/// One way to settle a question.
struct ReadAnswer {
    QString label;
    OptionValue option;
    /// Where the option's value is only a pattern, such as USER,ITEM,RATING: how to give it in the preview.
    QString inPreview;
};

/// Something that the file leaves in doubt, or a fault that an option may get round.
struct ReadQuestion {
    QString text;
    std::vector<ReadAnswer> answers;

    /// For a terminal: the text, then a line for each answer with its option.
    QString withOptions() const;
};

/// A fault in a file. Its message is the cause, then any options that get round it.
class ReadError : public DataError {
public:
    explicit ReadError(const std::vector<ReadQuestion>& open);
    explicit ReadError(const QString& what, const std::vector<ReadAnswer>& answers = {})
        : ReadError(std::vector{ReadQuestion{what, answers}}) {}

    std::vector<ReadQuestion> questions;
    /// The message without its options.
    QString cause;
};

/// The file could be read in more than one way. A window answers with the import preview.
class Ambiguous : public ReadError {
public:
    using ReadError::ReadError;
};

/// A user's text in a message: quoted, and without its middle if it is long.
QString quotedText(const QString& text);

/// The first few, and how many more there are.
QString someText(const QStringList& texts);
QString someQuoted(QStringList texts);

} // namespace lacuna
