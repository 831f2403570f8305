#include "ui/query/sql_editor.h"

#include "analysis/query/query.h"
#include "widgets/theme.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace ui {
namespace {

class SqlColours final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(R"(--.*|/\*.*?(\*/|$)|'[^']*'?|"[^"]*"?|\w+)");
        const widgets::Theme& theme = widgets::theme();
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            const QString word = match.captured();
            const auto paint = [&](const QColor& colour) {
                setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(word.size()), colour);
            };
            if (word.startsWith('-') || word.startsWith('/'))
                paint(theme.quietText);
            else if (word.startsWith('\'') || word.front().isDigit())
                paint(theme.good);
            else if (analysis::query::isKeyword(word.toStdString()))
                paint(theme.accent);
        }
    }
};

} // namespace

SqlEditor::SqlEditor() : m_colours(new SqlColours(document())) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setTabChangesFocus(true);
    setAccessibleName("SQL");
    setMinimumHeight(fontMetrics().height() * 3);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { setExtraSelections({}); });
}

void SqlEditor::replaceSql(const QString& sql) {
    QTextCursor all = textCursor();
    all.select(QTextCursor::Document);
    all.insertText(sql);
    setTextCursor(all);
}

void SqlEditor::insertName(const QString& name) {
    const auto touches = [this](int position) {
        const QChar next = document()->characterAt(position);
        return next.isLetterOrNumber() || next == '_' || next == '"';
    };
    insertPlainText((touches(textCursor().selectionStart() - 1) ? " " : "") + name +
                    (touches(textCursor().selectionEnd()) ? " " : ""));
    setFocus();
}

void SqlEditor::markError(std::size_t offset, bool moveCursor) {
    QTextEdit::ExtraSelection mark{textCursor(), {}};
    mark.cursor.setPosition(
        static_cast<int>(QString::fromUtf8(sql().toUtf8().left(static_cast<qsizetype>(offset))).size()));
    if (moveCursor)
        setTextCursor(mark.cursor);
    mark.cursor.movePosition(mark.cursor.atEnd() ? QTextCursor::PreviousWord : QTextCursor::EndOfWord,
                             QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(widgets::theme().error);
    mark.format.setForeground(widgets::theme().error);
    setExtraSelections({mark});
}

void SqlEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty())
        m_colours->rehighlight();
}

} // namespace ui
