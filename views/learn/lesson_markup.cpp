#include "views/learn/lesson_markup.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextDocumentFragment>

namespace lacuna {

QString lessonMarkup(const Wording& wording) {
    // Facts hold users' names, so they go in once the Markdown has been read.
    const QChar placeOfFact(0xe000);
    QString markdown;
    for (auto [text, computed] : wording.pieces) {
        markdown += computed
                        ? placeOfFact
                        : text.remove(placeOfFact).replace(QRegularExpression(R"(([\\\[<&`]))"), R"(\\1)");
    }
    QTextDocument document;
    document.setIndentWidth(20);
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                                       QTextDocument::MarkdownNoHTML);
    QTextCursor cursor(&document);
    for (const auto& [text, computed] : wording.pieces) {
        if (computed) {
            cursor = document.find(QString(placeOfFact), cursor);
            QTextCharFormat bold = cursor.charFormat();
            bold.setFontWeight(QFont::Bold);
            cursor.insertText(text, bold);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat close = block.blockFormat();
        close.setTopMargin(block.textList() || block == document.begin() ? 0 : 4);
        close.setBottomMargin(0);
        QTextCursor(block).setBlockFormat(close);
    }
    return QTextDocumentFragment(&document).toHtml();
}

} // namespace lacuna
