// A small editor for SQL, which colours it and marks an error's place.
#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace ui {

class SqlEditor final : public QPlainTextEdit {
    Q_OBJECT
public:
    SqlEditor();

    QString sql() const { return toPlainText(); }
    // Undo brings the earlier text back.
    void replaceSql(const QString& sql);
    void insertName(const QString& name);
    // At that byte of the text in UTF-8, until the text changes.
    void markError(std::size_t offset, bool moveCursor);

protected:
    void changeEvent(QEvent* event) override;

private:
    QSyntaxHighlighter* m_colours;
};

} // namespace ui
